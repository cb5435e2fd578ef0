<script setup lang="ts">
import type { AdventureAction, OwnedMonster } from '@game/adventure/state'
import { cardOf } from '@game/duel/cards'
import { MAX_PARTY } from '@game/trainer/trainer'
import { ArrowBigUp, Crown, Fence, PawPrint, Pencil, Wind } from '@lucide/vue'
import { computed, ref } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import { formatList, t, typeName } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import DuelCard from '@renderer/components/duel/DuelCard.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import NameDialog from '@renderer/ui/NameDialog.vue'
import ReleaseQuestion from '../kit/ReleaseQuestion.vue'
import { playAdventure, refusalOf, useAdventure, useWorld } from '../play'
import { formOf, nameOf } from '../words'
import { useEvolution } from './evolution'
import EvolvingPortrait from './EvolvingPortrait.vue'
import SwapDialog from './SwapDialog.vue'

const { owned } = defineProps<{ owned: OwnedMonster }>()
const emit = defineEmits<{ close: [] }>()

const game = useAdventure()
const world = useWorld()
const { phase, line, evolve } = useEvolution()
const asking = ref<'nickname' | 'swap' | 'release'>()
/** Makes the switch anew, as it has already flipped by itself. */
const refusedLocks = ref(0)
const species = computed(() => world.named(owned.name))
const placeInParty = computed(() => game.value.party.findIndex(({ id }) => id === owned.id))
const ways = computed(() => game.value.evolutions.filter(({ id }) => id === owned.id))
const helps = computed(() => world.strongAgainst(species.value.type))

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
  <GameDialog :title="nameOf(owned)" roomy cautious @close="emit('close')">
    <div class="top">
      <div class="stack portrait">
        <EvolvingPortrait :monster="species" :form="formOf(owned)" :phase="phase" />
        <p class="typed news" role="status">{{ line }}</p>
      </div>
      <div class="stack scrolls about">
        <strong v-if="owned.nickname" class="typed">{{ owned.name }}</strong>
        <MonsterFacts :monster="species" />
        <p v-if="helps.length > 0" class="note">
          {{ t('adventure.starter.strongAgainst', { types: formatList(helps.map(typeName)) }) }}
        </p>
        <div class="row">
          <GameButton
            v-for="{ into, isNew } in ways"
            :key="into"
            size="small"
            tone="lilac"
            :icon="ArrowBigUp"
            :effect="null"
            destructive
            @click="evolve(owned, into)"
          >
            <span class="way">
              {{ t('ranch.evolve', { name: into }) }}
              <ArtImage :art="portraitArt(world.named(into), isNew ? 'silhouette' : 'normal')" />
            </span>
          </GameButton>
        </div>
        <GameSwitch
          :key="refusedLocks"
          :model-value="owned.locked ?? false"
          :label="t('ranch.lock')"
          @update:model-value="lock"
        />
        <div class="row">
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
        <DuelCard :card="cardOf(world.roster, owned.name)" form="brief" />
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
div.top {
  display: flex;
  flex: 0 1 auto;
  gap: var(--gap-large);
  min-height: 0;
}

.portrait {
  --side: 12rem;

  gap: 0.2rem;
  width: var(--side);
}

.about {
  flex: 1;
  gap: var(--gap-small);
}

.way {
  display: grid;
  grid-template-columns: auto 2rem;
  align-items: center;
  gap: 0.3rem;
}

.way .art {
  border-radius: var(--round);
  background: var(--cream);
}

.news {
  color: var(--text-good);
  font: 600 1rem var(--font-display);
  text-align: center;
}

@container window (height < 30rem) {
  div.top {
    gap: var(--gap);
  }

  .portrait {
    --side: 8rem;
  }
}
</style>
