import { createSignal, Index, type JSX, Match, Show, Switch } from 'solid-js'
import type { Move, Prompt } from '../../games/kit/moves'
import { Button, numbersTo, Row } from '../kit/controls'
import { tapTaken } from '../kit/double-tap'
import { AmountPad, Pad } from '../kit/pads'

interface KeysProps {
  prompt: Prompt
  answer?: number
  /** The answer to the prompt before it. */
  before?: number
  /** What goes beside "13 or more", which an amount has a row for. */
  beside?: JSX.Element
  onAnswer(answer: number): void
  onLeave(): void
}

function Keys(props: KeysProps): JSX.Element {
  return (
    <Switch>
      <Match when={props.prompt.kind === 'die' && props.prompt}>
        {(die) => (
          <div classList={{ many: die().sides > 12 }}>
            <Pad
              label={die().label}
              bare={!die().hints && die().goodFrom !== undefined}
              values={numbersTo(die().sides)}
              picked={props.answer}
              good={(face) => face >= (die().goodFrom ?? Infinity)}
              hint={
                die().hints && ((face) => <>{(face === props.before && die().onMatch) || die().hints?.[face - 1]}</>)
              }
              onPick={props.onAnswer}
            />
          </div>
        )}
      </Match>
      <Match when={props.prompt.kind === 'choice' && props.prompt}>
        {(choice) => (
          <fieldset class="row" aria-label={choice().label}>
            <p class="caption">{choice().label}</p>
            <Index each={choice().keys}>
              {(key, place) => (
                <Button hint={key().hint} onClick={() => props.onAnswer(place)}>
                  {key().text}
                </Button>
              )}
            </Index>
          </fieldset>
        )}
      </Match>
      <Match when>
        <AmountPad
          label={props.prompt.label}
          onPick={props.onAnswer}
          after={props.beside}
          before={
            <Show when={props.prompt.kind === 'amount' && props.prompt.ifLeft}>
              {(ifLeft) => (
                <Button hint={ifLeft()} onClick={props.onLeave}>
                  Skip
                </Button>
              )}
            </Show>
          }
        />
      </Match>
    </Switch>
  )
}

const answerText = (prompt: Prompt | undefined, answer: number | undefined): string =>
  (prompt?.kind === 'choice' && prompt.keys[answer ?? 0]?.text) || `${answer}`

/** Takes a move's answers. Two d6 are entered in either order, and anything else a step at a time. */
export function Prompts(props: { move: Move; onDone(answers: number[]): void }): JSX.Element {
  const [answers, setAnswers] = createSignal<(number | undefined)[]>([])
  const prompts = (): Prompt[] => props.move.prompts
  const isPair = (): boolean =>
    prompts().length === 2 && prompts().every((prompt) => prompt.kind === 'die' && prompt.sides === 6)
  const step = (): number => (isPair() ? 0 : answers().length)

  function answer(place: number, given: number): void {
    const all = prompts().map((_, each) => (each === place ? given : answers()[each]))
    const entered = all.filter((each) => each !== undefined)
    const isWhole = entered.length === all.length
    // The next step's keys come up under the same thumb.
    if (isWhole || !isPair()) tapTaken()
    setAnswers(isWhole ? [] : isPair() ? all : entered)
    if (isWhole) props.onDone(entered)
  }
  function leaveTheLast(): void {
    const entered = answers().filter((each) => each !== undefined)
    setAnswers([])
    props.onDone(entered)
  }
  const other = (): JSX.Element => (
    <Show
      when={step() > 0}
      fallback={
        <Show when={props.move.canBeRolled}>
          <Button look="quiet" onClick={() => props.onDone([])}>
            Roll for me
          </Button>
        </Show>
      }
    >
      <Button
        look="quiet"
        hint={`entered: ${answers()
          .map((each, place) => answerText(prompts()[place], each))
          .join(', ')}`}
        onClick={() => setAnswers(answers().slice(0, -1))}
      >
        Back
      </Button>
    </Show>
  )
  return (
    <>
      <Index each={prompts()}>
        {(prompt, place) => (
          <Show when={isPair() || place === step()}>
            <Keys
              prompt={prompt()}
              answer={answers()[place]}
              before={answers()[place - 1]}
              beside={other()}
              onLeave={leaveTheLast}
              onAnswer={(given) => answer(place, given)}
            />
          </Show>
        )}
      </Index>
      <Show when={prompts()[step()]?.kind !== 'amount'}>
        <Row>{other()}</Row>
      </Show>
    </>
  )
}
