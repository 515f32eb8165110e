import './line-item.css'
import type { JSX } from 'solid-js'

/** A row of a list that can be tapped: its words on the left, and a figure on the right. */
export const LineItem = (props: {
  label: string
  note?: string
  figure?: JSX.Element
  onClick(): void
}): JSX.Element => (
  <button type="button" class="line-item" onClick={() => props.onClick()}>
    <span>
      {props.label} <small>{props.note}</small>
    </span>{' '}
    <b>{props.figure}</b>
  </button>
)
