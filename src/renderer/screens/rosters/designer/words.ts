import { FEATURES } from '@game/roster/look'
import { formatSeries, t } from '@shared/translator'
import type { Design } from '@renderer/art/creatures/design'
import { asWorn, type Choice, type Option } from '@renderer/art/creatures/kit'

/** Passing one to `t` has the compiler check that all of the kit has a name. */
type OptionKey = { [Of in Choice]: `designer.options.${Of}.${Option<Of>}` }[Choice]

export const optionName = (choice: Choice, option: Option<Choice> | undefined): string =>
  option ? t(`designer.options.${choice}.${option}` as OptionKey) : t('designer.none')

/** For those who can't see it. */
export function describeDesign(design: Design): string {
  const worn = asWorn(design)
  const choices = (['plan', 'stage', ...FEATURES] as const).filter((choice) => worn[choice])
  return formatSeries(
    choices.map((choice) =>
      t('designer.chosen', {
        choice: t(`designer.choices.${choice}`),
        option: optionName(choice, worn[choice]),
      }),
    ),
  )
}
