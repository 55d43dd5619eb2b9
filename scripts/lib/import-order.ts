// The rules for imports in `src`. The linter's own rule for circles follows neither `import()` nor workers, and knows
// nothing of folders.

import { posix } from 'node:path'

/** The rows of the table, from the top down. Each names folders or files under `src`. */
type Layers = readonly (readonly string[])[]

interface Import {
  readonly from: string
  readonly to: string
}

export function readLayers(markdown: string): Layers {
  const rows = markdown.match(/^\| `(main|renderer|shared)\/[^|]+/gm) ?? []
  return rows.map((row) => Array.from(row.matchAll(/`([^`]+)`/g), ([, folder]) => folder!))
}

/** Any relative path in quotes counts, so type, lazy, worker and style imports are all found. */
function listImports(sources: ReadonlyMap<string, string>): Import[] {
  return [...sources].flatMap(([from, text]) =>
    Array.from(text.matchAll(/['`](\.\.?(?:\/[^'`?]*)?)(?:\?\w+)?['`]/g)).flatMap(([quoted, path]) => {
      const target = posix.join(posix.dirname(from), path!)
      const isImport = path!.includes('/') || text.includes(`from ${quoted}`)
      const file = ['', '.ts', '.tsx', '/index.ts', '/index.tsx']
        .map((end) => target + end)
        .find((to) => sources.has(to))
      return isImport ? { from, to: file ?? target } : []
    }),
  )
}

/** The two things in one folder that an import connects: `a/b/c.ts` and `a/d.ts` give `a/b` and `a/d.ts`. */
function toSiblings({ from, to }: Import): [string, string] {
  const [left, right] = [from.split('/'), to.split('/')]
  const depth = left.findIndex((name, index) => name !== right[index]) + 1
  return [left.slice(0, depth).join('/'), right.slice(0, depth).join('/')]
}

/** A row that ends in `/*` makes each thing in that folder a neighbour of the others. */
function findLayer(path: string, layers: Layers): { row: number; name: string } | undefined {
  for (const [row, folders] of layers.entries()) {
    for (const folder of folders) {
      const name = path.split('/', folder.split('/').length).join('/')
      if (name === folder || `${posix.dirname(name)}/*` === folder) return { row, name }
    }
  }
  return undefined
}

function breaksImportOrder({ from, to }: Import, layers: Layers): boolean {
  const [upper, lower] = [findLayer(from, layers), findLayer(to, layers)]
  if (!upper || !lower || upper.name === lower.name) return false
  const crossesProcesses = from.split('/')[0] !== to.split('/')[0] && !to.startsWith('shared/')
  return crossesProcesses || upper.row >= lower.row
}

function findCircles(imports: readonly Import[]): string[] {
  const uses = new Map<string, Map<string, Import>>()
  for (const each of imports) {
    const [user, used] = toSiblings(each)
    uses.set(user, (uses.get(user) ?? new Map<string, Import>()).set(used, each))
  }
  const circles: string[] = []
  const done = new Set<string>()
  const visit = (name: string, trail: readonly { name: string; by: Import }[]): void => {
    const start = trail.findIndex((step) => step.name === name)
    if (start >= 0)
      circles.push(
        `A circle:${trail
          .slice(start)
          .map(({ by }) => `\n  ${by.from} imports ${by.to}`)
          .join('')}`,
      )
    if (start >= 0 || done.has(name)) return
    for (const [used, by] of uses.get(name) ?? []) visit(used, [...trail, { name, by }])
    done.add(name)
  }
  for (const name of uses.keys()) visit(name, [])
  return circles
}

/** `sources` has the text of each file, by its path under `src`. */
export function findOrderFaults(sources: ReadonlyMap<string, string>, layers: Layers): string[] {
  const imports = listImports(sources).filter(({ from, to }) => from !== to)
  return [
    ...[...sources.keys()]
      .filter((path) => !findLayer(path, layers))
      .map((path) => `${path} is in no row of the table`),
    ...imports.filter((each) => breaksImportOrder(each, layers)).map(({ from, to }) => `${from} may not import ${to}`),
    ...findCircles(imports.filter((each) => !breaksImportOrder(each, layers))),
  ]
}
