import { createMemo, createSignal, For, type JSX, Show, untrack } from 'solid-js'
import { type Choices, mendsBetween, type Planned } from '../../bestiary/importing'
import { fullName } from '../../bestiary/monster'
import { Button } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import { TextField } from '../kit/fields'
import { MonsterForm } from './MonsterDialogs'
import { PreviewEntry, Source } from './PreviewEntry'

const PAGE = 20

function urgencyOf({ fate, namesake, candidate }: Planned): number {
  if (fate === 'already here') return 0
  return namesake ? 4 : candidate.monster.hdChoices ? 3 : candidate.remarks.length > 0 ? 2 : 1
}

interface Props {
  plan: readonly Planned[]
  choices: Choices
  onChoose(change: Choices): void
}

/** The monsters of an import, with those that need a look first. */
export function PreviewList(props: Props): JSX.Element {
  const dialogs = createDialogs()
  const [shown, setShown] = createSignal(PAGE)
  const [query, setQuery] = createSignal('')
  const size = createMemo(() => props.plan.length)
  // The order is set once, so that an answer never moves a card from under the thumb.
  const order = createMemo(() => {
    size()
    const plan = untrack(() => props.plan)
    return [4, 3, 2, 1, 0].flatMap((urgency) =>
      plan.filter((each) => urgencyOf(each) === urgency).map(({ place }) => place),
    )
  })
  const found = createMemo(() => {
    const wanted = query().trim().toLowerCase()
    const matches = ({ monster }: Planned): boolean => fullName(monster).toLowerCase().includes(wanted)
    return wanted ? order().filter((place) => props.plan[place] && matches(props.plan[place])) : order()
  })
  function mend({ place, monster, candidate, remarks }: Planned): void {
    dialogs.show(() => (
      <MonsterForm
        title={`Mend ${monster.name}`}
        from={monster}
        submit="Done"
        onSave={(mended) => {
          const mends = { ...props.choices.mended?.[place], ...mendsBetween(monster, mended) }
          props.onChoose({ mended: { ...props.choices.mended, [place]: mends } })
          return true
        }}
      >
        <Source text={candidate.source} />
        <For each={remarks}>{(remark) => <p class="warning">{remark}</p>}</For>
      </MonsterForm>
    ))
  }
  return (
    <>
      <Show when={size() > PAGE}>
        <TextField label="Find among them" value={query()} onInput={setQuery} />
      </Show>
      <ul class="stack tight">
        <For each={found().slice(0, shown())}>
          {(place) => (
            <Show when={props.plan[place]}>
              {(planned) => (
                <PreviewEntry
                  planned={planned()}
                  isMended={!!props.choices.mended?.[place]}
                  hd={props.choices.mended?.[place]?.hd ? undefined : props.choices.hd?.[place]}
                  onHd={(hd) => props.onChoose({ hd: { ...props.choices.hd, [place]: hd } })}
                  onMend={() => mend(planned())}
                  onLeaveOut={(out) => props.onChoose({ leftOut: { ...props.choices.leftOut, [place]: out } })}
                  onNamesake={(choice) =>
                    props.onChoose({
                      namesake: { ...props.choices.namesake, [place]: choice },
                      leftOut: { ...props.choices.leftOut, [place]: false },
                    })
                  }
                />
              )}
            </Show>
          )}
        </For>
      </ul>
      <Show when={found().length > shown()}>
        <Button look="small" onClick={() => setShown(shown() + PAGE * 2)}>
          Show more of the {found().length}
        </Button>
      </Show>
      <dialogs.Outlet />
    </>
  )
}
