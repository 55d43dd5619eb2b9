// The header and footer around the board: the mode switch, score and best above it, and the buttons below.

import type { ModeId } from '../../../shared/engine'
import { GAMES, isSolo, parentMode, SOLO_MODE_IDS } from '../../../shared/games/games'
import { variantName } from '../../../shared/games/variant-key'
import { say } from '../../../shared/i18n/say'
import { commandLabel, COMMANDS, type PageCommand, type Status } from '../../../shared/ipc/commands'
import { type Bests, bestToShow, formatFigure, scoreOrTime, withBest } from '../../../shared/records/bests'
import type { RecordEntry } from '../../../shared/records/summary'
import type { GameStage, Stat } from '../../contract/play-view'
import { main } from '../../platform/bridge'
import { button, byId, el, setAttribute, setText } from '../../platform/dom'
import { settings } from '../../platform/settings'
import { icon, type IconName } from '../../ui/icons'
import { Tag } from '../../ui/tag'

const WIDE = matchMedia('(width >= 960px) and (aspect-ratio >= 3 / 2)')

/** The side column loads only once the window is wide enough. A match needs the whole width. */
function createLazyColumn(): (mode: ModeId) => void {
  let built: Promise<void> | undefined
  const show = (mode: ModeId): void => {
    WIDE.onchange = () => show(mode)
    if (WIDE.matches) built ??= import('./column').then(({ buildColumn }) => buildColumn())
    void built?.then(() => document.body.classList.toggle('columned', WIDE.matches && isSolo(mode)))
  }
  return show
}

const ACTIONS: readonly (readonly [PageCommand, IconName])[] = [
  ['undo', 'undo'],
  ['redo', 'redo'],
  ['hint', 'hint'],
  ['pause', 'pause'],
]

function scoreAndBest(entry: RecordEntry, bests: Bests): [Stat | undefined, Stat?] {
  const { rankedBy } = entry
  // A race's clock stands beside the bucket, and its score counts for nothing.
  const score: Stat | undefined =
    rankedBy === 'time'
      ? undefined
      : [say(rankedBy === 'score' ? 'figure.score' : 'figure.time'), formatFigure(entry.score, rankedBy)]
  const shown = bestToShow(entry, bests)
  if (!shown) return [score]
  // After an undo or a hint the same best stays in view. It only stops following the score.
  const unaided = shown.league === 'unaided' ? undefined : withBest(bests, entry)[entry.variant]
  const best = shown.league === 'unaided' ? shown.figure : unaided ? scoreOrTime(unaided, rankedBy) : null
  const label = say(`best.unaided.${rankedBy === 'time' ? 'time' : 'score'}`)
  return [score, [label, best === null ? '–' : formatFigure(best, rankedBy)]]
}

export class Hud {
  readonly #scoreLabel = el('dt', {}, say('figure.score'))
  readonly #score = el('dd', { id: 'score' })
  readonly #scoreBox = el('div', {}, this.#scoreLabel, this.#score)
  readonly #bestLabel = el('dt')
  readonly #best = el('dd', { id: 'best' })
  readonly #bestBox = el('div', {}, this.#bestLabel, this.#best)
  readonly #variant = el('span')
  readonly #tag = new Tag()
  readonly #showColumn = createLazyColumn()
  readonly #modes: HTMLButtonElement[]
  readonly #actions: HTMLButtonElement[]

  constructor(run: (command: PageCommand) => void) {
    const press = (command: PageCommand) => (): void => run(command)
    this.#modes = SOLO_MODE_IDS.map((mode) => button({}, press(`mode:${mode}`), commandLabel(`mode:${mode}`)))
    this.#actions = ACTIONS.map(([command, name]) => {
      const label = commandLabel(command)
      return button(
        { class: `button square ${command}`, 'aria-label': label, title: label },
        press(command),
        icon(name),
      )
    })
    const scores = el('dl', { class: 'scores' }, this.#scoreBox, this.#bestBox)
    const chooser = button(
      { class: 'button quiet chooser', title: say('shell.chooseGame'), 'aria-haspopup': 'dialog' },
      press('chooseGame'),
      this.#variant,
      icon('expand'),
    )
    const newGame = button(
      { class: 'button new', 'aria-label': say('choice.newGame'), title: say('choice.newGame') },
      press('newGame'),
      icon('plus'),
      el('span', {}, say('choice.newGame')),
    )
    const learn = button(
      {
        class: 'button learn',
        'aria-labelledby': 'learn-label steps-left',
        title: say('learn.title'),
        'aria-haspopup': 'dialog',
      },
      () => run(settings().showsToday ? 'today' : 'lessons'),
      icon('learn'),
      el('span', { id: 'learn-label' }, say('learn.title')),
      byId('steps-left'),
    )
    // Full screen hides the menu bar, and a player may have only a mouse.
    const exitFullScreen = button(
      {
        class: 'button square exit-full-screen',
        'aria-label': say('shell.exitFullScreen'),
        title: say('shell.exitFullScreen'),
      },
      () => void main.request('run', 'fullScreen'),
      icon('shrink'),
    )
    byId('header').replaceChildren(
      el('div', { class: 'switch', role: 'group', 'aria-label': say('shell.mode') }, ...this.#modes),
      learn,
      scores,
    )
    byId('footer').replaceChildren(
      chooser,
      this.#tag.element,
      el('div', { class: 'actions' }, exitFullScreen, ...this.#actions, newGame),
    )
    for (const bar of ['header', 'footer', 'caption']) byId(bar).onmousedown = (event) => event.preventDefault()
  }

  showGame<M extends ModeId>(stage: GameStage<M>, bests: Bests): void {
    const { game, session } = stage
    const { entry } = session
    this.#showColumn(session.mode)
    const [score, best] = game.getHeaderStats?.(session.state) ?? scoreAndBest(entry, bests)
    setText(this.#scoreLabel, score?.[0] ?? '')
    setText(this.#score, score?.[1] ?? '')
    if (this.#scoreBox.hidden !== !score) this.#scoreBox.hidden = !score
    setText(this.#bestLabel, best?.[0] ?? '')
    setText(this.#best, best?.[1] ?? '')
    if (this.#bestBox.hidden !== !best) this.#bestBox.hidden = !best
    setText(this.#variant, variantName(entry.variant))
    this.#tag.show(entry)
  }

  showStatus(status: Status): void {
    document.body.classList.toggle('clockless', !GAMES[status.mode].hasClock)
    document.body.classList.toggle('match', !isSolo(status.mode))
    SOLO_MODE_IDS.forEach((mode, index) =>
      setAttribute(this.#modes[index]!, 'aria-pressed', mode === parentMode(status.mode)),
    )
    ACTIONS.forEach(
      ([command], index) =>
        (this.#actions[index]!.disabled = !COMMANDS[command].enabled?.({ ...status, typing: false })),
    )
  }
}
