import type { JSX } from 'solid-js'

export const FileButton = (props: {
  multiple?: boolean
  onFiles(files: File[]): void
  children: JSX.Element
}): JSX.Element => (
  <label class="button file">
    {props.children}
    <input
      type="file"
      multiple={props.multiple}
      onChange={({ currentTarget }) => {
        const files = [...(currentTarget.files ?? [])]
        // Without this, choosing the same file again would go unheard.
        currentTarget.value = ''
        if (files.length > 0) props.onFiles(files)
      }}
    />
  </label>
)
