import type { VNode } from 'preact'
import { say } from '../../../shared/i18n/say'
import { Panel } from '../../ui/parts'

export function About({ version }: { version: string }): VNode {
  return (
    <Panel title={say('about.title')}>
      <div class="body prose">
        <p class="wordmark" aria-hidden="true">
          {Array.from('Tilefall', (letter, index) => (
            <span class="face" data-rank={index + 3} data-digits="1">
              {letter}
            </span>
          ))}
        </p>
        <p>{say('about.version', { version })}</p>
        <p>{say('about.privacy')}</p>
        <p class="soft">{say('about.translations')}</p>
        <p class="soft">{say('about.licence')}</p>
      </div>
    </Panel>
  )
}
