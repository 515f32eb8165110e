import { Index, type JSX, Show } from 'solid-js'
import { earnedBy, isUnderTheirLevel, levelUpFor } from '../../campaign/levels'
import { count } from '../../fight/names'
import { dotted } from '../../games/kit/sheet'
import type { Part } from '../../review/night/reckoning'
import { inThousands } from '../../review/text'
import { signed } from '../../rules/dice'
import { Stepper } from '../kit/choices'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { LineItem } from '../kit/LineItem'
import { href } from '../kit/router'
import { LevelDialog } from '../party/LevelDialog'
import type { Tonight } from './tonight'

const BONUS_STEP = 5
const MOST_HALF_SHARES = 10

const withSign = (xp: number): string => `${xp < 0 ? '−' : '+'}${inThousands(Math.abs(xp))}`

const sharesText = (share: number): string | false =>
  share !== 1 && (share === 0 ? 'no share' : share === 0.5 ? 'half share' : `${share} shares`)

function ShareDialog(props: { tonight: Tonight; part: Part }): JSX.Element {
  const { stored, id: session, night } = props.tonight
  const { id } = props.part
  const agree = (share?: number): boolean => stored.send({ type: 'AgreeShare', session, id, share })
  return (
    <Dialog title={props.part.name} subtitle={`${withSign(props.part.xp)} XP for the night`}>
      <Stepper
        label="Shares"
        value={props.part.share * 2}
        shown={`${props.part.share}`}
        least={0}
        most={MOST_HALF_SHARES}
        onChange={(halves) => agree(halves / 2)}
      />
      <Show when={id in night().shares}>
        <Button look="small" onClick={() => agree()}>
          Back to the usual share
        </Button>
      </Show>
      <Show when={props.part.share > 0 && props.part.fightsMissed > 0}>
        <Button look="small" onClick={() => agree(props.part.share)}>
          Share in the fights they missed
        </Button>
      </Show>
      <Show when={props.part.member}>
        <Stepper
          label="XP bonus, kept on their sheet"
          value={Math.round(props.part.terms.bonus / BONUS_STEP)}
          shown={`${signed(props.part.terms.bonus)}%`}
          least={-100 / BONUS_STEP}
          most={100 / BONUS_STEP}
          onChange={(steps) => stored.send({ type: 'AgreeBonus', session, id, bonus: steps * BONUS_STEP })}
        />
        <a class="button" href={href(`character/${stored.id}/${id}`)}>
          Their page
        </a>
      </Show>
    </Dialog>
  )
}

function PartRow(props: { tonight: Tonight; part: Part }): JSX.Element {
  const { stored, night, reckoning, isWritable } = props.tonight
  const { dialogs, campaign } = stored
  const isCorrected = (): boolean => props.part.id in night().given && props.part.owed !== 0
  function note(): string {
    const { id, member, terms, share, fightsMissed, xp, owed } = props.part
    const reached = night().levels[id]
    return dotted([
      member ? `${inThousands(earnedBy(member, campaign().settings))} XP` : isWritable() && 'has left',
      terms.isDead && 'dead',
      (share > 0 || (!terms.isDead && xp === 0 && reckoning().total > 0)) && sharesText(share),
      share > 0 && fightsMissed > 0 && `missed ${count(fightsMissed, 'fight')}`,
      terms.bonus !== 0 && `${signed(terms.bonus)}%`,
      !!reached && `reached level ${reached}`,
      !!reached && !!member && isUnderTheirLevel(member, campaign().settings) && 'now has too little XP for it',
      isCorrected() && `${inThousands(xp)} for the night, not ${inThousands(xp - owed)}`,
    ])
  }
  function share(): void {
    const { part } = props
    const now = (): Part => reckoning().parts.find(({ id }) => id === part.id) ?? part
    if (isWritable()) dialogs.show(() => <ShareDialog tonight={props.tonight} part={now()} />)
  }
  function rise(): void {
    const { member } = props.part
    const levelUp = member && levelUpFor(member, campaign().settings)
    if (levelUp)
      dialogs.show(() => (
        <LevelDialog stored={stored} member={member} levelUp={{ ...levelUp, session: props.tonight.id }} />
      ))
  }
  const canRise = (): boolean => !!props.part.level && props.part.owed === 0
  return (
    <div class="part">
      <LineItem
        label={props.part.name}
        note={note()}
        figure={
          <>
            <Show when={props.part.level && !canRise()}>
              <span class="rising">Level {props.part.level}</span>{' '}
            </Show>
            {withSign(isCorrected() ? props.part.owed : props.part.xp)}
          </>
        }
        onClick={share}
      />
      <Show when={canRise()}>
        <Button look="good" label={`Level ${props.part.level} for ${props.part.name}`} onClick={rise}>
          Level {props.part.level}
        </Button>
      </Show>
    </div>
  )
}

/** What each gets. */
export const Parts = (props: { tonight: Tonight }): JSX.Element => (
  <Show when={props.tonight.reckoning().parts.length > 0}>
    <div class="card ledger">
      <Index each={props.tonight.reckoning().parts}>
        {(part) => <PartRow tonight={props.tonight} part={part()} />}
      </Index>
    </div>
  </Show>
)
