import type { JSX } from 'solid-js'
import ImportMonsters from '../bestiary/ImportMonsters'
import { useMonsters } from '../bestiary/own-monsters'

export default function HandedMonsters(props: { files: File[] }): JSX.Element {
  const own = useMonsters()
  return <ImportMonsters own={own} files={props.files} />
}
