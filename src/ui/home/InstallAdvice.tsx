import type { JSX } from 'solid-js'

export default function InstallAdvice(): JSX.Element {
  return (
    <p class="card lit">
      <strong>Install Sunder before you enter anything.</strong> Tap Share, then Add to Home Screen. Safari erases a
      tab’s data after a week without a visit, and the installed app cannot see what was entered in a tab.
    </p>
  )
}
