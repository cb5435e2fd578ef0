<script setup lang="ts">
import type { Feature } from '@game/roster/look'
import { computed } from 'vue'
import { t } from '@shared/translator'
import type { Design } from '@renderer/art/creatures/design'
import { asLook, asWorn, hasPlaceFor, KIT, optionsFor } from '@renderer/art/creatures/kit'
import { HEADS, type Head } from '@renderer/art/creatures/parts/heads'
import type { Framing } from '@renderer/art/creatures/portrait'
import PictureChoice, { type Tile } from './PictureChoice.vue'
import { withBody } from './restyle'
import { optionName } from './words'

const FRAMINGS: Partial<Record<Feature, Framing>> = {
  eyes: 'face',
  mouth: 'face',
  mask: 'face',
  head: 'head',
  ears: 'head',
  horns: 'head',
  crest: 'head',
}

const { page, design, chosen } = defineProps<{
  page: Feature | 'plan'
  design: Design
  chosen: ReadonlySet<Feature>
}>()
const emit = defineEmits<{ choose: [design: Design, feature?: Feature] }>()

const worn = computed(() => asWorn(design))
/** What is drawn where a design names none. Only the other features can be left off. */
const unsaid = computed((): Partial<Design> => {
  const head: Head = HEADS[worn.value.head ?? 'round']
  return { head: 'round', eyes: 'bright', mouth: head.lips ?? 'smile', paws: 'plain' }
})

function tilesOf(choice: Feature | 'stage'): Tile[] {
  const canBeBare = choice !== 'stage' && !unsaid.value[choice]
  return [...(canBeBare ? [undefined] : []), ...optionsFor(design, choice)].map((option) => ({
    label: optionName(choice, option),
    design: asLook({ ...design, [choice]: option }),
    isChosen: option === (worn.value[choice] ?? unsaid.value[choice]),
    isBare: !option,
  }))
}

const bodies = computed(() =>
  KIT.plan.map((plan) => ({
    label: optionName('plan', plan),
    design: asLook(withBody(design, plan, chosen)),
    isChosen: plan === design.plan,
  })),
)

const legendOf = (choice: Feature | 'plan' | 'stage'): string =>
  t('designer.chosen', {
    choice: t(`designer.choices.${choice}`),
    option: optionName(choice, worn.value[choice] ?? unsaid.value[choice]),
  })

/** A beak leaves no place for a mouth, and then it is the head that must change. */
const isBeaked = computed(() => page === 'mouth' && !hasPlaceFor(design, 'mouth'))
const offer = computed(() => {
  if (page === 'plan') return { legend: legendOf(page), tiles: bodies.value }
  if (hasPlaceFor(design, page))
    return { legend: legendOf(page), tiles: tilesOf(page), feature: page, framing: FRAMINGS[page] }
  const others = isBeaked.value ? tilesOf('head') : bodies.value
  return {
    legend: t(isBeaked.value ? 'designer.noMouth' : 'designer.noPlace'),
    tiles: others.filter((other) => hasPlaceFor(other.design, page)),
  }
})
</script>

<template>
  <PictureChoice
    v-if="page === 'plan'"
    :legend="legendOf('stage')"
    :tiles="tilesOf('stage')"
    compact
    @choose="emit('choose', $event)"
  />
  <PictureChoice
    :legend="offer.legend"
    :tiles="offer.tiles"
    :framing="offer.framing"
    @choose="emit('choose', $event, offer.feature)"
  />
</template>
