import { createMemo, Index, type JSX, Show } from 'solid-js'
import { dotted } from '../../games/kit/sheet'
import type { Target } from '../../table/hand'
import { Button } from '../kit/controls'
import { AllMarks } from './Self'

export interface Picking {
  targets: readonly Target[]
  picked: Target | undefined
  onPick(target: Target): void
}

export const rowOf = ({ group, key }: Target): string => group?.id ?? key

function FoeRow(props: Picking): JSX.Element {
  const standing = (): Target[] => props.targets.filter(({ isUp }) => isUp)
  const picked = (): Target | undefined => props.targets.find(({ key }) => key === props.picked?.key)
  const shown = (): Target | undefined => picked() ?? standing()[0] ?? props.targets[0]
  const isGroup = (): boolean => props.targets.length > 1
  return (
    <Show when={shown()}>
      {(foe) => (
        <>
          <button type="button" class="foe" aria-pressed={!!picked()} onClick={() => props.onPick(foe())}>
            <span>
              <strong>{isGroup() ? foe().group?.name : foe().name}</strong>
              <Show when={isGroup()} fallback={<AllMarks marks={foe().marks} />}>
                {' '}
                <small>{standing().length} standing</small>
              </Show>
            </span>{' '}
            <strong>{dotted(foe().tags)}</strong>
          </button>
          <Show when={isGroup() && picked()}>
            <fieldset class="strip" aria-label={`Which of the ${foe().group?.name}`}>
              <Index each={props.targets}>
                {(member) => (
                  <Button
                    look="small"
                    label={[member().name, ...member().marks.map(({ text }) => text)].join(', ')}
                    pressed={member().key === picked()?.key}
                    hint={member().marks[0]?.text}
                    onClick={() => props.onPick(member())}
                  >
                    {member().label?.replace(/^\d+$/, '#$&') ?? member().name}
                  </Button>
                )}
              </Index>
            </fieldset>
          </Show>
        </>
      )}
    </Show>
  )
}

/** A row for each foe or group. The group that is picked opens, to show its members. */
export function Foes(props: Picking): JSX.Element {
  const rows = createMemo(() => [...new Set(props.targets.map(rowOf))])
  return (
    <Index each={rows()} fallback={<p class="muted">None in sight.</p>}>
      {(row) => <FoeRow {...props} targets={props.targets.filter((target) => rowOf(target) === row())} />}
    </Index>
  )
}
