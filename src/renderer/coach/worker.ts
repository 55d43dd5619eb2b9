// The coach, on a thread of its own so that no search ever holds up a key. Weights are loaded when first needed.

import { advisePlacement, judgePlacement } from '../../shared/coach/bucket'
import { adviseSlide, hasChance, judgeSlide, type Network, networkFor, readNetwork } from '../../shared/coach/merge'
import type { MergeRules, ModeId } from '../../shared/engine'
import type { Coach, Question, Reply } from './questions'

const WEIGHTS = import.meta.glob<string>('../../shared/coach/merge/weights/*.bin', {
  query: '?url',
  import: 'default',
  eager: true,
})
const networks = new Map<string, Network>()

async function loadNetwork(rules: MergeRules): Promise<Network | null> {
  const name = networkFor(rules)
  if (name === null) return null
  if (!networks.has(name)) {
    const response = await fetch(WEIGHTS[`../../shared/coach/merge/weights/${name}.bin`]!)
    networks.set(name, readNetwork(name, await response.arrayBuffer()))
  }
  return networks.get(name)!
}

const COACHES: { [M in ModeId]: Coach<M> } = {
  '1024': {
    advise: async (view) => adviseSlide(view, await loadNetwork(view.rules)),
    async judge(moves) {
      const network = moves[0] ? await loadNetwork(moves[0].view.rules) : null
      return moves.map(({ turn, view, move }) => ({
        turn,
        move,
        isChance: hasChance(view, network),
        ...judgeSlide(view, move, network),
      }))
    },
  },
  bucket: {
    advise: async (view) => advisePlacement(view),
    judge: async (moves) =>
      moves.map(({ turn, view, move }) => ({ turn, move, isChance: false, ...judgePlacement(view, move) })),
  },
}

function answer<M extends ModeId>(question: Question<M>): Promise<unknown> {
  const coach = COACHES[question.mode]
  return 'view' in question ? coach.advise(question.view) : coach.judge(question.moves)
}

self.addEventListener('message', ({ data }: MessageEvent<Question>) => {
  const reply = (content: Reply): void => self.postMessage(content)
  answer(data).then(
    (result) => reply({ id: data.id, answer: result }),
    (error: unknown) => reply({ id: data.id, error: String(error) }),
  )
})
