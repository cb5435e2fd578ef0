<script setup lang="ts">
import { traceFamilies } from '@game/roster/families'
import type { Roster } from '@game/roster/monster'
import { Printer } from '@lucide/vue'
import { PAPERS, type Paper } from '@shared/papers'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { formatSeries, t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { useMessages } from '@renderer/app/stores/messages'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import GameMeter from '@renderer/ui/GameMeter.vue'
import CardSheets from './CardSheets.vue'
import { CARDS_ON_A_PAGE, deckOf, inGroupsOf, MOST_CARDS, type Printable } from './deck'
import { fitText } from './fit-text'
import PageTurner from './PageTurner.vue'
import TradingCard from './TradingCard.vue'

const { name, monsters, chosen } = defineProps<{
  name: string
  monsters: Roster
  /** The name of one that may be printed alone, or with its family. */
  chosen?: string
}>()
const emit = defineEmits<{ close: [] }>()

const messages = useMessages()
const sheets = useTemplateRef('sheets')
const sampleBox = useTemplateRef('sampleBox')

const all = deckOf(monsters)
const family = new Set(chosen === undefined ? [] : traceFamilies(monsters).get(chosen)?.family)
const decks = {
  all,
  family: all.filter(({ monster }) => family.has(monster.name)),
  one: all.filter(({ monster }) => monster.name === chosen),
}
const scopes = (['all', 'family', 'one'] as const).filter(
  (each) => decks[each].length > (each === 'family' ? 1 : 0),
)

const scope = ref<keyof typeof decks>('all')
const paper = ref<Paper>('A4')
const batch = ref(0)
const batches = computed(() => inGroupsOf(MOST_CARDS, decks[scope.value]))
const deck = computed(() => batches.value[batch.value] ?? [])
const span = computed(() => ({
  first: batch.value * MOST_CARDS + 1,
  last: batch.value * MOST_CARDS + deck.value.length,
  count: decks[scope.value].length,
}))
const size = computed(() =>
  formatSeries([
    t('cards.count', { count: deck.value.length }),
    t('cards.pages', { count: Math.ceil(deck.value.length / CARDS_ON_A_PAGE) }),
  ]),
)
const place = ref(0)
const sample = computed(() => deck.value[place.value])
const samplePage = computed(
  () => inGroupsOf(CARDS_ON_A_PAGE, deck.value)[Math.floor(place.value / CARDS_ON_A_PAGE)],
)

watch(scope, () => (batch.value = 0))
watch(
  deck,
  () =>
    (place.value = Math.max(
      deck.value.findIndex(({ monster }) => monster.name === chosen),
      0,
    )),
  { immediate: true },
)
watch([sample, sampleBox], () => sampleBox.value && fitText(sampleBox.value), { flush: 'post' })

/** The cards that are on their way into a file. */
const printing = shallowRef<readonly Printable[]>()
const done = ref(0)
const isWriting = ref(false)

async function print(): Promise<void> {
  const title = t(batches.value.length > 1 ? 'cards.batchFileName' : 'cards.fileName', {
    name,
    ...span.value,
  })
  done.value = 0
  printing.value = deck.value
  await nextTick()
  for await (done.value of sheets.value?.draw() ?? []) if (!sheets.value) return
  // Closing the dialog takes the sheets away, and so cancels.
  if (!sheets.value) return
  isWriting.value = true
  const reply = await bridge.printCards({ name: title, paper: paper.value })
  isWriting.value = false
  printing.value = undefined
  if (!reply.ok) return messages.refuse(reply.error)
  if (reply.value === null) return
  messages.toast(t('cards.saved', { file: reply.value }))
  if (batches.value.length === 1) emit('close')
}
</script>

<template>
  <GameDialog
    :title="t('cards.title')"
    :close-label="t(printing ? 'common.cancel' : 'common.close')"
    wide
    @close="isWriting || emit('close')"
  >
    <div class="scrolls press">
      <div v-if="sample" class="stack proof">
        <div
          ref="sampleBox"
          role="img"
          :aria-label="t('cards.sample', { name: sample.monster.name })"
        >
          <TradingCard v-bind="sample" :roster-name="name" aria-hidden="true">
            <ArtImage :art="portraitArt(sample.monster)" />
          </TradingCard>
        </div>
        <PageTurner
          v-if="deck.length > 1"
          v-model="place"
          :count="deck.length"
          :text="t('cards.drawn', { done: place + 1, count: deck.length })"
          :earlier="t('cards.earlier')"
          :later="t('cards.later')"
        />
      </div>
      <div class="stack" :inert="Boolean(printing)">
        <ChoiceGroup
          v-if="scopes.length > 1"
          v-model="scope"
          :legend="t('cards.which')"
          :options="scopes"
          :label-of="(option) => t(`cards.scopes.${option}`)"
        />
        <template v-if="batches.length > 1">
          <p class="note">{{ t('cards.limit', { most: MOST_CARDS }) }}</p>
          <PageTurner
            v-model="batch"
            :count="batches.length"
            :text="t('cards.batch', span)"
            :earlier="t('cards.earlierBatch')"
            :later="t('cards.laterBatch')"
          />
        </template>
        <ChoiceGroup
          v-model="paper"
          :legend="t('cards.paper')"
          :options="PAPERS"
          :label-of="(option) => t(`cards.papers.${option}`)"
          autofocus
        />
        <div class="well outcome">
          <div class="paper">
            <PortraitFrame v-for="each in samplePage" :key="each.number" :monster="each.monster" />
          </div>
          <div>
            <h3>{{ size }}</h3>
            <p>{{ t('cards.advice') }}</p>
          </div>
        </div>
      </div>
    </div>
    <template v-if="printing">
      <GameMeter
        :label="t(isWriting ? 'cards.writing' : 'cards.drawing')"
        :share="done / printing.length"
        :value="t('cards.drawn', { done, count: printing.length })"
      />
      <CardSheets ref="sheets" :deck="printing" :roster-name="name" />
    </template>
    <template #actions>
      <GameButton tone="sun" :icon="Printer" :waiting="Boolean(printing)" @click="print">
        {{ t('cards.save') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.press {
  display: grid;
  flex: auto;
  grid-template-columns: calc(16.5 * var(--unscaled)) minmax(0, 1fr);
  gap: var(--gap-large);
}

.proof {
  gap: var(--gap-small);
}
.outcome {
  display: flex;
  flex: auto;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: var(--gap-large);
}

.outcome > :last-child {
  flex: 1 1 12rem;
}

.paper {
  display: grid;
  grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
  gap: 2%;
  width: calc(9.5 * var(--unscaled));
  aspect-ratio: 210 / 297;
  padding: calc(0.5 * var(--unscaled));
  border: var(--line) solid var(--outline);
  background: white;
  rotate: -2deg;
}
</style>
