<script setup lang="ts">
import type { AdventureAction } from '@game/adventure/state'
import { computed, ref, useId, watch } from 'vue'
import { sound } from '@renderer/audio/sound'
import { refusalText, t } from '@shared/translator'
import ShopCast from '@renderer/components/shop/ShopCast.vue'
import ShopLayout from '@renderer/components/shop/ShopLayout.vue'
import ChoiceGroup from '@renderer/ui/ChoiceGroup.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import { itemArt, capsulesIn } from '../art'
import PursePills from '../kit/PursePills.vue'
import { playAdventure, useAdventure } from '../play'
import { restockText } from '../words'
import DecorationShelf from './DecorationShelf.vue'
import GearShelf from './GearShelf.vue'
import LureShelf from './LureShelf.vue'
import OutfitShelf from './OutfitShelf.vue'
import SupplyShelf from './SupplyShelf.vue'
import TutorShelf from './TutorShelf.vue'

const SHELVES = {
  supplies: SupplyShelf,
  tutor: TutorShelf,
  gear: GearShelf,
  lures: LureShelf,
  outfits: OutfitShelf,
  decorations: DecorationShelf,
}
const SHELF_NAMES = ['supplies', 'tutor', 'gear', 'lures', 'outfits', 'decorations'] as const
const REPLIES: Partial<Record<AdventureAction['type'], 'worn' | 'taught'>> = {
  wear: 'worn',
  teach: 'taught',
}

const game = useAdventure()
/** Restock keeps its place for the whole visit, or one click too many would buy a ware beneath. */
const hasRestockButton = Boolean(game.value.shop.restock)
const restock = computed(() => game.value.shop.restock)
const restockId = useId()
const shelf = ref<keyof typeof SHELVES>('supplies')
const answer = ref<{ mood: 'happy' | 'sorry'; says: () => string }>()
const keeper = computed(() => ({
  mood: answer.value?.mood ?? ('idle' as const),
  says: answer.value?.says() ?? t(`adventureShop.says.${shelf.value}`),
}))

async function order(action: AdventureAction): Promise<void> {
  const accepted = await playAdventure(action, {
    refused: (refusal) => (answer.value = { mood: 'sorry', says: () => refusalText(refusal) }),
  })
  if (!accepted) return sound.play('refuse')
  const reply = REPLIES[action.type] ?? 'thanks'
  sound.play(reply === 'worn' ? 'select' : 'buy')
  const count = game.value.coins
  answer.value = { mood: 'happy', says: () => t(`adventureShop.says.${reply}`, { count }) }
}

watch(shelf, () => (answer.value = undefined))
</script>

<template>
  <GameScreen scene="shop" music="shop" :title="t('adventureShop.title')" back="/">
    <template #stage
      ><ShopCast :mood="keeper.mood" :goods="capsulesIn(game.bag).map(itemArt)"
    /></template>
    <template #tools><PursePills :bag="game.bag" :coins="game.coins" /></template>
    <ShopLayout class="adventure-shop" :speech="keeper.says" :speaker="t('people.shopkeeper.name')">
      <h2 class="for-readers">{{ t(`adventureShop.shelves.${shelf}`) }}</h2>
      <ChoiceGroup
        v-model="shelf"
        :legend="t('adventureShop.shelf')"
        :options="SHELF_NAMES"
        :label-of="(name) => t(`adventureShop.shelves.${name}`)"
        unlabelled
        autofocus
      />
      <ul
        :key="shelf"
        class="scrolls wares"
        tabindex="0"
        :aria-label="t(`adventureShop.shelves.${shelf}`)"
      >
        <component :is="SHELVES[shelf]" @order="order" />
      </ul>
      <p v-if="hasRestockButton" :id="restockId" class="note order">
        {{ restock ? restockText(restock) : t('adventure.world.usualBag') }}
      </p>
      <GameButton
        v-if="hasRestockButton"
        :aria-describedby="restockId"
        :tone="restock && restock.cost <= game.coins ? 'leaf' : 'plain'"
        :waiting="!restock"
        :effect="null"
        @click="order({ type: 'restock' })"
      >
        {{
          restock
            ? t('adventure.world.restock', { cost: restock.cost })
            : t('adventure.world.stocked')
        }}
      </GameButton>
    </ShopLayout>
  </GameScreen>
</template>

<style scoped>
.adventure-shop {
  --till-width: 31rem;
}

.wares {
  display: grid;
  flex: 0 1 40rem;
  align-content: start;
  gap: var(--gap-small);
}

.order {
  margin-bottom: calc(var(--gap-small) - var(--gap));
  text-align: center;
}

@container style(--largest-text: true) {
  /* The whole till scrolls, which leaves room for several wares. */
  .wares,
  .wares ~ * {
    flex: none;
  }

  .adventure-shop :deep(.options) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
  }
}
</style>
