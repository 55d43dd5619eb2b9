// Every word that a player reads or hears, as ICU messages, one file for each part of the app. This is the English
// catalogue, which gives the ids. Each other language's folder has the same files.

import bucketCoach from './en/bucket-coach.json' with { type: 'json' }
import commands from './en/commands.json' with { type: 'json' }
import drills from './en/drills.json' with { type: 'json' }
import editor from './en/editor.json' with { type: 'json' }
import files from './en/files.json' with { type: 'json' }
import games from './en/games.json' with { type: 'json' }
import input from './en/input.json' with { type: 'json' }
import learn from './en/learn.json' with { type: 'json' }
import lessons1024 from './en/lessons-1024.json' with { type: 'json' }
import lessonsBucket from './en/lessons-bucket.json' with { type: 'json' }
import library from './en/library.json' with { type: 'json' }
import look from './en/look.json' with { type: 'json' }
import menu from './en/menu.json' with { type: 'json' }
import mergeCoach from './en/merge-coach.json' with { type: 'json' }
import panels from './en/panels.json' with { type: 'json' }
import pasting from './en/pasting.json' with { type: 'json' }
import play from './en/play.json' with { type: 'json' }
import preferences from './en/preferences.json' with { type: 'json' }
import records from './en/records.json' with { type: 'json' }
import review from './en/review.json' with { type: 'json' }
import versus from './en/versus.json' with { type: 'json' }
import skins from './en/skins.json' with { type: 'json' }

export const CATALOGUE = {
  ...bucketCoach,
  ...commands,
  ...drills,
  ...editor,
  ...files,
  ...games,
  ...input,
  ...learn,
  ...lessons1024,
  ...lessonsBucket,
  ...library,
  ...look,
  ...menu,
  ...mergeCoach,
  ...panels,
  ...pasting,
  ...play,
  ...records,
  ...preferences,
  ...review,
  ...versus,
  ...skins,
}

export type MessageId = keyof typeof CATALOGUE
