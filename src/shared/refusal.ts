/** Input that cannot be taken. Its message names the cause in a player's words, and is shown as it is. */
export class Refusal extends Error {}
