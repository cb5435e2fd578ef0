<script setup lang="ts">
import { MAX_BOND } from '@game/adventure/limits'
import { bondOf } from '@game/adventure/ranch/bond'
import type { AdventureAction, OwnedMonster } from '@game/adventure/state'
import { MAX_PARTY } from '@game/trainer/trainer'
import { Crown, Fence, PawPrint, Pencil, Wind } from '@lucide/vue'
import { computed, ref } from 'vue'
import { keysIn, t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import NameDialog from '@renderer/ui/NameDialog.vue'
import ReleaseQuestion from '../kit/ReleaseQuestion.vue'
import { playAdventure, refusalOf, useAdventure, useWorld } from '../play'
import { formOf, nameOf } from '../words'
import BondSection from './BondSection.vue'
import CardSection from './CardSection.vue'
import { useEvolution } from './evolution'
import HistorySection from './HistorySection.vue'
import PetPortrait from './PetPortrait.vue'
import SwapDialog from './SwapDialog.vue'

const { owned } = defineProps<{ owned: OwnedMonster }>()
const emit = defineEmits<{ close: [] }>()

const game = useAdventure()
const world = useWorld()
const { phase, line, say, evolve } = useEvolution()
const asking = ref<'nickname' | 'swap' | 'release'>()
/** Makes the switch anew, as it has already flipped by itself. */
const refusedLocks = ref(0)
const species = computed(() => world.named(owned.name))
const placeInParty = computed(() => game.value.party.findIndex(({ id }) => id === owned.id))
let cuddles = owned.id

function tellOfCuddle(): void {
  const share = bondOf(owned) / MAX_BOND
  const lines = keysIn(`bond.petted.${share === 1 ? 'devoted' : share >= 1 / 3 ? 'fond' : 'shy'}`)
  const key = lines[cuddles++ % lines.length]
  phase.value = undefined
  if (key) say(() => t(key, { name: nameOf(owned) }))
}

async function finishWith(action: AdventureAction): Promise<void> {
  asking.value = undefined
  if (await playAdventure(action)) emit('close')
}

function joinParty(): void {
  if (game.value.party.length < MAX_PARTY) void finishWith({ type: 'to-party', id: owned.id })
  else asking.value = 'swap'
}

async function lock(locked: boolean): Promise<void> {
  if (!(await playAdventure({ type: 'lock', id: owned.id, locked }))) refusedLocks.value++
}

function askToRelease(): void {
  if (owned.locked) useMessages().refuse({ code: 'monster-locked' })
  else asking.value = 'release'
}
</script>

<template>
  <GameDialog :title="nameOf(owned)" wide @close="emit('close')">
    <div class="top">
      <div class="stack portrait">
        <PetPortrait
          :monster="species"
          :name="nameOf(owned)"
          :form="formOf(owned)"
          :phase="phase"
          @cuddled="tellOfCuddle"
        />
        <p class="typed news" role="status">{{ line }}</p>
      </div>
      <div class="scrolls about">
        <div class="row spread whole">
          <div class="row">
            <strong v-if="owned.nickname" class="typed">{{ owned.name }}</strong>
            <MonsterFacts :monster="species" />
          </div>
          <GameSwitch
            :key="refusedLocks"
            :model-value="owned.locked ?? false"
            :label="t('ranch.lock')"
            @update:model-value="lock"
          />
        </div>
        <div class="row whole">
          <GameButton
            v-if="placeInParty < 0"
            size="small"
            tone="leaf"
            :icon="PawPrint"
            @click="joinParty"
            >{{ t('ranch.toParty') }}</GameButton
          >
          <GameButton
            v-if="placeInParty > 0"
            size="small"
            tone="sun"
            :icon="Crown"
            @click="finishWith({ type: 'lead', id: owned.id })"
            >{{ t('ranch.lead') }}</GameButton
          >
          <GameButton
            v-if="placeInParty >= 0"
            size="small"
            tone="peach"
            :icon="Fence"
            @click="finishWith({ type: 'to-ranch', id: owned.id })"
            >{{ t('ranch.toRanch') }}</GameButton
          >
          <GameButton size="small" :icon="Pencil" @click="asking = 'nickname'">{{
            t('ranch.nickname')
          }}</GameButton>
          <GameButton size="small" tone="sky" :icon="Wind" @click="askToRelease">{{
            t('ranch.release')
          }}</GameButton>
        </div>
        <div class="stack together">
          <BondSection :owned="owned" @evolve="(into) => evolve(owned, into)" />
          <HistorySection :owned="owned" />
        </div>
        <CardSection :owned="owned" />
      </div>
    </div>

    <NameDialog
      v-if="asking === 'nickname'"
      :title="t('adventure.starter.naming', owned)"
      :label="t('ranch.nickname')"
      :confirm-label="t('ranch.saveNickname')"
      :current="owned.nickname ?? ''"
      :save="(nickname) => refusalOf({ type: 'nickname', id: owned.id, nickname })"
      @close="asking = undefined"
    >
      <p class="note">{{ t('adventure.starter.optional') }}</p>
    </NameDialog>
    <SwapDialog
      v-if="asking === 'swap'"
      :name="nameOf(owned)"
      @choose="(inPlaceOf) => finishWith({ type: 'to-party', id: owned.id, inPlaceOf })"
      @close="asking = undefined"
    />
    <ReleaseQuestion
      v-if="asking === 'release'"
      :monsters="[owned]"
      @confirm="finishWith({ type: 'release', ids: [owned.id], confirmed: true })"
      @close="asking = undefined"
    />
  </GameDialog>
</template>

<style scoped>
/* Only the words and buttons scroll, so the monster and what became of it stay in view. */
div.top.top {
  display: flex;
  flex: 1 1 0;
  gap: var(--gap-large);
  min-height: 0;
}

.portrait {
  --side: calc(16 * var(--unscaled));

  flex: none;
  justify-content: safe center;
  width: var(--side);
}

.about {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
  gap: var(--gap-small) var(--gap);
  font-size: 0.85rem;
}

.whole {
  grid-column: 1 / -1;
}

.row.whole,
.together {
  gap: var(--gap-small);
}

.about :deep(section) {
  gap: var(--gap-small);
}

.about :deep(h3) {
  font-size: 1.05rem;
}

.about :deep(ul.facts > li) {
  display: flex;
  gap: 0.35rem;
  padding-block: 0.08rem;
}

.about :deep(ul.facts svg) {
  flex: none;
  margin-top: 0.1em;
  color: var(--text-good);
}

.news {
  color: var(--text-good);
  font: 600 calc(0.5rem + 0.6 * var(--unscaled)) / 1.15 var(--font-display);
  min-height: 3.45em;
  text-align: center;
}

@container style(--large-text: true) {
  div.top.top {
    gap: var(--gap);
  }
}
</style>
