import { expect, test } from 'vitest'
import { findOrderFaults, readLayers } from '../scripts/lib/import-order'

const LAYERS = readLayers(`
| Folder | Job |
| --- | --- |
| \`renderer/app\` | Uses \`shared/base\` |
| \`renderer/stage\`, \`renderer/features/*\` | |
| \`main/store\` | |
| \`shared/base\` | |
`)
const IN_ORDER = {
  'renderer/app/index.ts': `import { a } from '../stage/stage'\nvoid import('../features/learn')`,
  'renderer/stage/stage.ts': `import type { B } from './hud/hud'\nconst dot = '.'`,
  'renderer/stage/hud/hud.ts': `import { c } from '../../../shared/base/c'`,
  'renderer/stage/hud/columns.ts': '',
  'renderer/features/learn/index.ts': '',
  'renderer/features/help/help.ts': '',
  'main/store/store.ts': '',
  'shared/base/c.ts': '',
}
const faultsWith = (planted = {}) => findOrderFaults(new Map(Object.entries({ ...IN_ORDER, ...planted })), LAYERS)

test('imports that go down the table pass', () => {
  expect(faultsWith()).toEqual([])
})

test.each([
  ['a lazy import upwards', 'renderer/stage/hud/columns.ts', `void import('../../app')`, 'renderer/app/index.ts'],
  [
    'a type import upwards',
    'shared/base/c.ts',
    `import type { S } from '../../main/store/store'`,
    'main/store/store.ts',
  ],
  [
    'a worker in the same row',
    'renderer/features/help/help.ts',
    `new URL('../../stage/stage.ts', import.meta.url)`,
    'renderer/stage/stage.ts',
  ],
  [
    'one feature using another',
    'renderer/features/help/help.ts',
    `import '../learn'`,
    'renderer/features/learn/index.ts',
  ],
  [
    'the page using main',
    'renderer/features/help/help.ts',
    `import '../../../main/store/store'`,
    'main/store/store.ts',
  ],
])('%s fails', (_, from, text, to) => {
  expect(faultsWith({ [from]: text })).toEqual([`${from} may not import ${to}`])
})

test('a circle between a file and a folder beside it fails, though no file imports itself', () => {
  expect(faultsWith({ 'renderer/stage/hud/columns.ts': `void import('../stage')` })).toEqual([
    expect.stringMatching(/^A circle:\n.*stage\.ts imports .*hud\.ts\n.*columns\.ts imports .*stage\.ts$/),
  ])
})

test('a folder that the table lacks fails', () => {
  expect(faultsWith({ 'shared/new/a.ts': '' })).toEqual(['shared/new/a.ts is in no row of the table'])
})
