<script setup lang="ts">
import { checkAmount } from '@game/classic/camp'
import { MAX_CAPSULES } from '@game/trainer/trainer'
import { computed, ref } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { capsuleArt } from '@renderer/art/gallery'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { playClassic, useClassic } from '../play'
import CapsuleCount from '@renderer/components/CapsuleCount.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import { useFieldProblem } from '@renderer/ui/use-field-problem'
import AmountField from './AmountField.vue'
import { readAmount } from './read-amount'
import ShopCast from '@renderer/components/shop/ShopCast.vue'
import ShopLayout from '@renderer/components/shop/ShopLayout.vue'

const trainer = useClassic()
const room = computed(() => MAX_CAPSULES - trainer.value.capsules)
const typed = ref(String(Math.max(room.value, 1)))
const justSold = ref(0)
const { problem, show } = useFieldProblem(typed)

const goods = computed(() =>
  Array.from({ length: trainer.value.capsules }, () => capsuleArt('closed')),
)
const keeper = computed(() => {
  if (problem.value) return { mood: 'sorry', says: t('shop.sorry') } as const
  if (justSold.value)
    return { mood: 'happy', says: t('shop.sold', { count: justSold.value }) } as const
  const greeting = trainer.value.catches === 0 ? 'shop.firstWelcome' : 'shop.welcome'
  return { mood: 'idle', says: t(room.value === 0 ? 'shop.full' : greeting) } as const
})

async function buy(): Promise<void> {
  // Checked here too, because what isn't a number can't be sent as one.
  const amount = checkAmount(readAmount(typed.value), trainer.value.capsules)
  if (!amount.ok) return show(amount.error)
  const present = (): void => {
    sound.play('buy')
    justSold.value = amount.value
  }
  await playClassic({ type: 'buy', amount: amount.value }, { present })
}
</script>

<template>
  <GameScreen scene="shop" music="shop" :title="t('shop.title')" back="/">
    <template #stage><ShopCast :mood="keeper.mood" :goods="goods" /></template>
    <template #tools><CapsuleCount :count="trainer.capsules" /></template>
    <ShopLayout :speech="keeper.says">
      <div class="well product">
        <ArtImage :art="capsuleArt('closed')" />
        <div>
          <h2>{{ t('shop.product') }}</h2>
          <p class="note">{{ t('shop.blurb', { most: MAX_CAPSULES }) }}</p>
          <p class="price">{{ t('shop.price') }}</p>
        </div>
      </div>
      <form class="stack" novalidate @submit.prevent="buy">
        <AmountField v-model="typed" :most="room" :problem="problem" />
        <GameButton type="submit" tone="sun" size="large" :effect="null">
          {{ t('shop.buy') }}
        </GameButton>
      </form>
    </ShopLayout>
  </GameScreen>
</template>

<style scoped>
.product {
  display: grid;
  grid-template-columns: 6.5rem 1fr;
  align-items: center;
  gap: var(--gap-small);
}

h2 {
  font-size: var(--text-heading);
}

.price {
  width: fit-content;
  margin-top: var(--gap-small);
  padding: 0 var(--gap);
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--leaf);
  color: var(--ink);
  font-family: var(--font-display);
  rotate: -3deg;
}

@container style(--large-text: true) {
  .product {
    grid-template-columns: calc(6.5 * var(--unscaled)) 1fr;
  }
}

@container style(--largest-text: true) {
  h2 {
    font-size: 1rem;
  }
}
</style>
