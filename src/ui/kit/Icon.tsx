import { createElement, type IconNode } from 'lucide'
import { createMemo, type JSX } from 'solid-js'

const drawn = new WeakMap<IconNode, SVGElement>()

function copyOf(icon: IconNode): Node {
  const svg = drawn.get(icon) ?? createElement(icon, { class: 'lucide', 'aria-hidden': 'true' })
  drawn.set(icon, svg)
  return svg.cloneNode(true)
}

/** A picture beside words, or on a button that has a label. */
export function Icon(props: { of: IconNode }): JSX.Element {
  const icon = createMemo(() => props.of)
  return <>{copyOf(icon())}</>
}
