// The page's messages. Each folder keeps its own in `words`, one file for each language.

import { addMessages } from '../../shared/i18n/catalogue'
import chooseGame from '../features/choose-game/words/en.json' with { type: 'json' }
import editor from '../features/editor/words/en.json' with { type: 'json' }
import help from '../features/help/words/en.json' with { type: 'json' }
import learn from '../features/learn/words/en.json' with { type: 'json' }
import library from '../features/library/words/en.json' with { type: 'json' }
import preferences from '../features/preferences/words/en.json' with { type: 'json' }
import review from '../features/review/words/en.json' with { type: 'json' }
import sharing from '../features/sharing/words/en.json' with { type: 'json' }
import bucket from '../games/bucket/words/en.json' with { type: 'json' }
import merge from '../games/merge/words/en.json' with { type: 'json' }
import versus from '../games/versus/words/en.json' with { type: 'json' }
import input from '../input/words/en.json' with { type: 'json' }
import stage from '../stage/words/en.json' with { type: 'json' }
import ui from '../ui/words/en.json' with { type: 'json' }
import bucketLessons from '../../shared/learn/bucket/words/en.json' with { type: 'json' }
import mergeLessons from '../../shared/learn/merge/words/en.json' with { type: 'json' }

const ENGLISH = [
  chooseGame,
  editor,
  help,
  learn,
  library,
  preferences,
  review,
  sharing,
  bucket,
  merge,
  versus,
  input,
  stage,
  ui,
  bucketLessons,
  mergeLessons,
] as const

type Joined<Files> = Files extends readonly [infer First, ...infer Rest] ? First & Joined<Rest> : unknown
type PageMessages = Joined<typeof ENGLISH>

declare module '../../shared/i18n/catalogue' {
  interface Catalogue extends PageMessages {}
}

addMessages(ENGLISH)
