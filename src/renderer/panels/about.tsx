import type { VNode } from 'preact'
import { Frame } from './parts'

export function About({ version }: { version: string }): VNode {
  return (
    <Frame title="About Tilefall">
      <div class="body prose">
        <p class="wordmark" aria-hidden="true">
          {Array.from('Tilefall', (letter, index) => (
            <span class="face" data-rank={index + 3} data-digits="1">
              {letter}
            </span>
          ))}
        </p>
        <p>Version {version}. Two games of tiles, and a coach for both.</p>
        <p>Every game is stored as you play it, on this computer and nowhere else. Tilefall never uses the network.</p>
        <p class="soft">
          Free software under the MIT licence. Tetris is a trademark of its owner, with whom we have no connection.
        </p>
      </div>
    </Frame>
  )
}
