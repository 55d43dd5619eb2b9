import { expect, it } from 'vitest'
import { startMain } from '../support/start-main'

it('answers the page, at whichever anchor, and nobody else', async () => {
  const { request, windows } = await startMain('linux')
  expect(request('deletedSeeds', undefined, `${windows[0]!.url}#keys`)).toEqual([])
  for (const url of ['about:blank', 'file:///index.html', `${windows[0]!.url}.other`]) {
    expect(() => request('deletedSeeds', undefined, url)).toThrow('outside the page')
  }
})
