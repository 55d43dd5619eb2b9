/** Each skin is a file of design tokens in the renderer's `skins` folder. Main needs its page colour before there is a page. */
export const SKINS = {
  leaves: { light: '#fcf3e3', dark: '#211418' },
  shore: { light: '#e9f5f4', dark: '#0a1d26' },
  arcade: { light: '#e6e6f0', dark: '#08071a' },
  paper: { light: '#f6f4ee', dark: '#1b1d1c' },
} as const

export type Skin = keyof typeof SKINS
export const SKIN_IDS = Object.keys(SKINS) as Skin[]
