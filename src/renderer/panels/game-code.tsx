import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Deal, readGameCode, writeGameCode } from '../../shared/save/game-code'
import type { App } from '../app'
import { main } from '../bridge'
import { openDialog } from '../dom'
import { playSeed } from '../game/shared-games'
import { notify } from '../shell/notices'
import { useRefusal } from './hooks'
import { Frame } from './parts'

export function GameCode({ app }: { app: App }): VNode {
  const { mode, info, state, variant } = app.table.session
  const code = info.seed === null ? null : writeGameCode({ mode, rules: state.rules, seed: info.seed } as Deal)
  const [typed, setTyped] = useState('')
  const [problem, attempt] = useRefusal()
  const copy = (text: string): void =>
    void main
      .request('copyText', text)
      .then(() => notify({ text: 'The code is on the clipboard.', topic: 'clipboard' }))
  const play = (event: Event): void => {
    event.preventDefault()
    attempt(() => {
      const deal = readGameCode(typed)
      app.inTurn(() => openDialog() && playSeed(app, deal))
    })
  }
  return (
    <Frame title="Game Code">
      <form class="body" onSubmit={play}>
        <h3>This game of {variant}</h3>
        {code ? (
          <div class="line">
            <span class="code" id="game-code">
              {code}
            </span>
            <button type="button" class="button" onClick={() => copy(code)}>
              Copy
            </button>
          </div>
        ) : null}
        <p class="soft">
          {code
            ? 'Whoever enters this code is dealt the same game.'
            : 'It did not begin at a standard opening, so it has no code.'}
        </p>
        <h3>
          <label for="typed-code">Play someone’s code</label>
        </h3>
        <div class="line">
          <input
            id="typed-code"
            class="code"
            type="text"
            autofocus
            autocomplete="off"
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <button type="submit" class="button primary">
            Play
          </button>
        </div>
        {problem}
      </form>
    </Frame>
  )
}
