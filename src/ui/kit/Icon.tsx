import { createElement, type IconNode } from 'lucide'
import type { JSX } from 'solid-js'

/** A picture beside words, or on a button that has a label. */
export const Icon = (props: { of: IconNode }): JSX.Element => (
  <>{createElement(props.of, { class: 'lucide', 'aria-hidden': 'true' })}</>
)
