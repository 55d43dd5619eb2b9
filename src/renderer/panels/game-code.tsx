import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { variantName } from '../../shared/games/variant-key'
import { type Deal, readGameCode, writeGameCode } from '../../shared/share/game-code'
import { say } from '../../shared/i18n/say'
import type { App } from '../app'
import { main } from '../bridge'
import { openDialog } from '../dom'
import { playSeed } from '../seeded-games'
import { notify } from '../shell/notices'
import { useRefusal } from './hooks'
import { Frame } from './parts'

export function GameCode({ app }: { app: App }): VNode {
  const { mode, info, state, variant } = app.session
  const code = info.seed === null ? null : writeGameCode({ mode, rules: state.rules, seed: info.seed } as Deal)
  const [typed, setTyped] = useState('')
  const [problem, attempt] = useRefusal()
  const copy = (text: string): void =>
    void main.request('copyText', text).then(() => notify({ text: say('code.copied'), topic: 'clipboard' }))
  const play = (event: Event): void => {
    event.preventDefault()
    attempt(() => {
      const deal = readGameCode(typed)
      app.inTurn(() => openDialog() && playSeed(app, deal))
    })
  }
  return (
    <Frame title={say('code.title')}>
      <form class="body" onSubmit={play}>
        <h3>{say('code.thisGame', { variant: variantName(variant) })}</h3>
        {code ? (
          <div class="line">
            <span class="code" id="game-code">
              {code}
            </span>
            <button type="button" class="button" onClick={() => copy(code)}>
              {say('code.copy')}
            </button>
          </div>
        ) : null}
        <p class="soft">{code ? say('code.explained') : say('code.none')}</p>
        <h3>
          <label for="typed-code">{say('code.enter')}</label>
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
            {say('panel.play')}
          </button>
        </div>
        {problem}
      </form>
    </Frame>
  )
}
