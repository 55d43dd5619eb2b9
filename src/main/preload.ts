import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { type Bridge, CHANNELS, type Message } from '../shared/ipc'

const bridge: Bridge = {
  request: (name, ...payload) => ipcRenderer.invoke(CHANNELS.request, name, payload[0]),
  listen: (listener) => void ipcRenderer.on(CHANNELS.message, (_event, message: Message) => listener(message)),
}
contextBridge.exposeInMainWorld('tilefall', bridge)

// Drops are handled here and not in the page, so the page has no way to name a path.
window.addEventListener('dragover', (event) => event.preventDefault())
window.addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])]
  if (files.length === 0) return
  event.preventDefault()
  const paths = files.map((file) => webUtils.getPathForFile(file)).filter(Boolean)
  if (event.isTrusted && paths.length > 0) ipcRenderer.send(CHANNELS.dropped, paths)
})
