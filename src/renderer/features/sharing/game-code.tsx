import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { variantName } from '../../../shared/games/variant-key'
import { say } from '../../../shared/i18n/say'
import { type Deal, readGameCode, writeGameCode } from '../../../shared/share/codes/game-code'
import type { Host } from '../../contract/host'
import { main } from '../../platform/bridge'
import { openDialog } from '../../platform/dom'
import { useRefusal } from '../../ui/hooks'
import { notify } from '../../ui/notices'
import { Panel } from '../../ui/parts'

export function GameCode({ host }: { host: Host }): VNode {
  const { mode, info, state, variant } = host.stage.session
  const code = info.seed === null ? null : writeGameCode({ mode, rules: state.rules, seed: info.seed } as Deal)
  const [typed, setTyped] = useState('')
  const [problem, attempt] = useRefusal()
  const copy = (text: string): void =>
    void main.request('copyText', text).then(() => notify({ text: say('code.copied'), topic: 'clipboard' }))
  const play = (event: Event): void => {
    event.preventDefault()
    attempt(() => {
      const deal = readGameCode(typed)
      host.enqueue(() => openDialog() && host.playSeed(deal))
    })
  }
  return (
    <Panel title={say('code.title')}>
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
    </Panel>
  )
}
