import type { ModeId, StateOf } from '../../shared/engine'
import type { Board } from './board'
import { BucketBoard } from './bucket-board'
import { MergeBoard } from './merge-board'

const BOARDS: { [M in ModeId]: new (state: StateOf<M>) => Board<M> } = { '1024': MergeBoard, bucket: BucketBoard }

export function createBoard<M extends ModeId>(mode: M, state: StateOf<M>): Board<M> {
  return new BOARDS[mode](state)
}
