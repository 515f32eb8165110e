import { ChevronLeft } from 'lucide'
import { createEffect, type JSX, Show } from 'solid-js'
import { Icon } from './Icon'
import { href } from './router'

interface BarProps {
  title: string
  subtitle?: JSX.Element
  /** The route one level up. */
  back?: string
  actions?: JSX.Element
}

export function TopBar(props: BarProps): JSX.Element {
  createEffect(() => {
    document.title = props.title === 'Sunder' ? props.title : `${props.title} · Sunder`
  })
  return (
    <header class="top-bar">
      <Show when={props.back !== undefined}>
        <a class="button icon" href={href(props.back ?? '')} aria-label="Back">
          <Icon of={ChevronLeft} />
        </a>
      </Show>
      <div class="titles">
        <h1>{props.title}</h1>
        <p>{props.subtitle}</p>
      </div>
      {props.actions}
    </header>
  )
}

interface ScreenProps extends BarProps {
  children: JSX.Element
  /** A second column where there is the width, and otherwise what follows the first. */
  beside?: JSX.Element
  footer?: JSX.Element
}

export const Screen = (props: ScreenProps): JSX.Element => (
  <div class="screen" classList={{ narrow: !('beside' in props) }}>
    <TopBar title={props.title} subtitle={props.subtitle} back={props.back} actions={props.actions} />
    <main class="page">
      <div class="column stack">{props.children}</div>
      <div class="column stack">{props.beside}</div>
    </main>
    <Show when={'footer' in props}>
      <footer class="bottom-bar">{props.footer}</footer>
    </Show>
  </div>
)

export const Section = (props: { title: string; action?: JSX.Element; children: JSX.Element }): JSX.Element => (
  <section class="stack tight" aria-label={props.title}>
    <div class="heading">
      <h2>{props.title}</h2>
      {props.action}
    </div>
    {props.children}
  </section>
)

export const LinkCard = (props: { to: string; title: string; note?: string; primary?: boolean }): JSX.Element => (
  <a class="card link" classList={{ lit: props.primary }} href={href(props.to)}>
    <strong>{props.title}</strong> <span class="muted">{props.note}</span>
  </a>
)
