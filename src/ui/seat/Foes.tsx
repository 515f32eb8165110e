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

/** More rows than this would run under the pad, and go two to a line. */
const ROWS_IN_SIGHT = 3

function FoeRow(props: Picking): JSX.Element {
  const standing = (): Target[] => props.targets.filter(({ isUp }) => isUp)
  const picked = (): Target | undefined => props.targets.find(({ key }) => key === props.picked?.key)
  const isGroup = (): boolean => props.targets.length > 1
  return (
    <Show when={picked() ?? standing()[0] ?? props.targets[0]}>
      {(foe) => (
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
      )}
    </Show>
  )
}

/** A row for each foe or group. */
export function Foes(props: Picking): JSX.Element {
  const rows = createMemo(() => [...new Set(props.targets.map(rowOf))])
  return (
    <div class="foes-seen" classList={{ paired: rows().length > ROWS_IN_SIGHT }}>
      <Index each={rows()} fallback={<p class="muted">None in sight.</p>}>
        {(row) => <FoeRow {...props} targets={props.targets.filter((target) => rowOf(target) === row())} />}
      </Index>
    </div>
  )
}

/** Whom the pad is aimed at and, in a group, the others that it could be. */
export function Aim(props: Picking): JSX.Element {
  const members = createMemo(() => props.targets.filter((each) => props.picked && rowOf(each) === rowOf(props.picked)))
  return (
    <div class="aimed">
      <p role="status">
        <Show when={props.picked} fallback={<strong class="warning">Tap a foe to aim at.</strong>}>
          {(foe) => ['At ', <strong>{foe().name}</strong>, <AllMarks marks={foe().marks} />]}
        </Show>
      </p>
      <Show when={members().length > 1}>
        <fieldset class="strip" aria-label="Which of them">
          <Index each={members()}>
            {(member) => (
              <Button
                look="small"
                label={[member().name, ...member().marks.map(({ text }) => text)].join(', ')}
                pressed={member().key === props.picked?.key}
                hint={member().marks[0]?.text}
                onClick={() => props.onPick(member())}
              >
                {member().label?.replace(/^\d+$/, '#$&') ?? member().name}
              </Button>
            )}
          </Index>
        </fieldset>
      </Show>
    </div>
  )
}
