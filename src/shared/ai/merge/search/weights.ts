// What the networks share. Their weights add up to log-odds, and are stored as little-endian 16-bit integers.

/** A stored weight counts in these parts of one unit of log-odds. */
const WEIGHT_SCALE = 2048

export function fromLogOdds(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds))
}

/**
 * In memory a tuple's cells take four bits each, so that a packed board finds its weight quickly. A file holds only
 * the ranks that occur. This gives the place in memory of each stored weight, for tables that follow one another.
 */
export function listPlaces(tables: number, cells: number, ranks: number): Int32Array {
  const places = new Int32Array(tables * ranks ** cells)
  let count = 0
  const visit = (place: number, cellsLeft: number): void => {
    if (cellsLeft === 0) places[count++] = place
    else for (let rank = 0; rank < ranks; rank++) visit(16 * place + rank, cellsLeft - 1)
  }
  for (let table = 0; table < tables; table++) visit(table, cells)
  return places
}

export function decodeWeights(bytes: ArrayBuffer, into: Float32Array, places?: Int32Array): void {
  const count = (places ?? into).length
  if (bytes.byteLength !== 2 * count) throw new Error('A file of weights has the wrong length')
  const file = new DataView(bytes)
  for (let i = 0; i < count; i++) into[places ? places[i]! : i] = file.getInt16(2 * i, true) / WEIGHT_SCALE
}

export function encodeWeights(weights: Float32Array, places?: Int32Array): ArrayBuffer {
  const count = (places ?? weights).length
  const file = new DataView(new ArrayBuffer(2 * count))
  for (let i = 0; i < count; i++) {
    const scaled = Math.round(weights[places ? places[i]! : i]! * WEIGHT_SCALE)
    file.setInt16(2 * i, Math.max(-0x8000, Math.min(0x7fff, scaled)), true)
  }
  return file.buffer
}
