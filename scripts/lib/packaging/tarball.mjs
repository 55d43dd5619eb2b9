import { join } from 'node:path'
import { manifest } from '../project.mjs'
import { run } from '../run.mjs'

/**
 * Packs the unpacked Linux app in `output` as electron-builder's tar.gz target would, and tells whether that worked.
 * That target downloads 7-Zip; the system's tar needs no connection.
 */
export async function buildTarball(output) {
  const unpacked = process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`
  const name = `${manifest.name}-${manifest.version}-linux-${process.arch}`
  const level = process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? '6'
  const status = await run('tar', [
    '--create',
    `--file=${join(output, `${name}.tar.gz`)}`,
    `--use-compress-program=gzip -${level}`,
    `--transform=s/^${unpacked}/${name}/`,
    '--owner=root:0',
    '--group=root:0',
    '--mode=go+rX,go-w',
    `--directory=${output}`,
    unpacked,
  ])
  return status === 0
}
