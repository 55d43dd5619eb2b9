import type { VNode } from 'preact'
import { useRefusal } from '../hooks'

export function EditorFoot({ onClear, onPlay }: { onClear: () => void; onPlay: () => void }): VNode {
  const [problem, attempt] = useRefusal()
  return (
    <div class="panel-foot">
      <div class="grow">
        {problem}
        <p class="soft">Click or type to fill. Such a game sets no record.</p>
      </div>
      <button type="button" class="button" onClick={() => attempt(onClear)}>
        Clear
      </button>
      <button type="button" class="button primary" onClick={() => attempt(onPlay)}>
        Play
      </button>
    </div>
  )
}
