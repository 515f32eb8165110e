import { For, type JSX, lazy } from 'solid-js'
import type { WanderingTable } from '../../campaign/prepared/encounter'
import { MonsterCard } from '../bestiary/MonsterCard'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button } from '../kit/controls'
import { Section } from '../kit/Screen'

const CheckDialog = lazy(() => import('./CheckDialog'))
const TableDialog = lazy(() => import('./TableDialog'))

export function Wandering(props: { stored: StoredCampaign }): JSX.Element {
  const { stored } = props
  const { dialogs } = stored
  const edit = (table?: WanderingTable): void => dialogs.show(() => <TableDialog stored={stored} table={table} />)
  return (
    <Section
      title="Wandering monsters"
      action={
        <Button look="link" onClick={() => edit()}>
          Add a table
        </Button>
      }
    >
      <For each={stored.campaign().tables}>
        {(table) => (
          <div class="listed wandering">
            <MonsterCard
              title={table.name}
              note={`${table.chance} in 6, then ${table.die}`}
              onClick={() => edit(table)}
            />
            <Button
              label={`Check ${table.name}`}
              onClick={() => dialogs.show(() => <CheckDialog stored={stored} table={table} />)}
            >
              Check
            </Button>
          </div>
        )}
      </For>
    </Section>
  )
}
