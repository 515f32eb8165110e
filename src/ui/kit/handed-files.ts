import { createSignal } from 'solid-js'

/** Files that have been brought in, to be opened as whatever they turn out to be, whichever screen is showing. */
export const [handedFiles, handOver] = createSignal<File[]>()

export function takeDroppedFiles(): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault())
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0) return
    event.preventDefault()
    handOver(files)
  })
}
