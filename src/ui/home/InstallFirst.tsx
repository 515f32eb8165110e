import { type JSX, Show } from 'solid-js'
import { isInstalled, onIos } from '../kit/device'

/** On an iPhone, a tab and the installed app keep separate stores, and only the tab's is erased. */
export const InstallFirst = (): JSX.Element => (
  <Show when={onIos && !isInstalled}>
    <p class="card lit">
      <strong>Install Sunder before you enter anything.</strong> Tap Share, then Add to Home Screen. Safari erases a
      tab’s data after a week without a visit, and the installed app cannot see what was entered in a tab.
    </p>
  </Show>
)
