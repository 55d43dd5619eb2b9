import type { VNode } from 'preact'
import { PIECE_TYPES, type PieceType } from '../../../shared/engine'
import { say } from '../../../shared/i18n/say'
import { ANIMATIONS, THEMES } from '../../../shared/settings/settings'
import { type Skin, SKIN_IDS } from '../../../shared/settings/skins'
import { changeSettings } from '../../platform/settings'
import { SwitchRow } from '../../ui/fields'
import { useSettings } from '../../ui/hooks'
import { RestoreDefaults } from './restore-defaults'

const SAMPLE_TILES = [2, 16, 128]

/** Drawn with the skin's own tokens, so it is the real thing in the theme in force. */
function SkinSample({ skin, isChosen }: { skin: Skin; isChosen: boolean }): VNode {
  return (
    <button
      type="button"
      class="skin"
      data-skin={skin}
      aria-pressed={isChosen}
      onClick={() => changeSettings({ skin })}
    >
      <span aria-hidden="true">
        {SAMPLE_TILES.map((tile) => (
          <span class="face" data-rank={Math.log2(tile) + 1} data-digits={String(tile).length}>
            {tile}
          </span>
        ))}
      </span>
      <span class="blocks">
        {PIECE_TYPES.map((shape) => (
          <i class="block" data-shape={shape} />
        ))}
      </span>
      {say(`skin.${skin}`)}
    </button>
  )
}

function PieceColourField({ shape }: { shape: PieceType }): VNode {
  const { shapeColours } = useSettings()
  // The field takes any CSS colour, and makes its own hexadecimal of it.
  const colour = getComputedStyle(document.documentElement).getPropertyValue(`--shape-${shape}`)
  return (
    <label class="shape-colour">
      <i class="block" data-shape={shape} />
      <span aria-hidden="true">{shape}</span>
      <input
        type="color"
        aria-label={say('preferences.colourOf', { shape })}
        value={colour}
        onInput={({ currentTarget }) =>
          changeSettings({ shapeColours: { ...shapeColours, [shape]: currentTarget.value } })
        }
      />
    </label>
  )
}

export function LookFields(): VNode {
  const { skin, theme, animation, shapeColours } = useSettings()
  return (
    <>
      <h3>{say('preferences.look')}</h3>
      <div class="skins" role="group" aria-label={say('preferences.skin')}>
        {SKIN_IDS.map((id) => (
          <SkinSample skin={id} isChosen={id === skin} />
        ))}
      </div>
      <SwitchRow
        label={say('preferences.theme')}
        value={theme}
        options={THEMES.map((id) => [id, say(`preferences.theme.${id}`)] as const)}
        onChange={(value) => changeSettings({ theme: value })}
      />
      <div class="field">
        <span>{say('preferences.shapeColours')}</span>
        <div class="shape-colours">
          {Object.keys(shapeColours).length > 0 && (
            <button type="button" class="button small" onClick={() => changeSettings({ shapeColours: {} })}>
              {say('preferences.skinColours')}
            </button>
          )}
          {PIECE_TYPES.map((shape) => (
            <PieceColourField key={shape} shape={shape} />
          ))}
        </div>
      </div>
      <SwitchRow
        label={say('preferences.animation')}
        value={animation}
        options={ANIMATIONS.map((id) => [id, say(`preferences.animation.${id}`)] as const)}
        onChange={(value) => changeSettings({ animation: value })}
      />
      <RestoreDefaults label={say('preferences.look.restore')} names={['skin', 'theme', 'shapeColours', 'animation']} />
    </>
  )
}
