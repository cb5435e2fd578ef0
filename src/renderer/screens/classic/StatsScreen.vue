<script setup lang="ts">
import { MAX_PARTY, trainerText } from '@game/trainer/trainer'
import { Copy, PawPrint } from '@lucide/vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { trainerArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useClassic } from './play'
import CapsuleCount from '@renderer/components/CapsuleCount.vue'
import LookButton from '@renderer/components/people/LookButton.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import MonsterCard from '@renderer/components/monster/MonsterCard.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'

const desktop = useDesktop()
const trainer = useClassic()
</script>

<template>
  <GameScreen scene="study" music="study" :title="t('stats.title')" back="/">
    <div class="panel panes">
      <section class="stack scrolls who">
        <div class="photo"><ArtImage :art="trainerArt('wave', trainer.look)" /></div>
        <h2 class="typed">{{ trainer.name }}</h2>
        <CapsuleCount class="bag" :count="trainer.capsules" />
        <p>{{ t('stats.catches', { count: trainer.catches }) }}</p>
        <GameButton
          tone="sun"
          :icon="Copy"
          :effect="null"
          @click="desktop.copy(trainerText(trainer))"
        >
          {{ t('stats.copy') }}
        </GameButton>
        <LookButton />
      </section>
      <ul class="scrolls party" :aria-label="t('stats.monsters')">
        <li v-for="(monster, place) in trainer.party" :key="place">
          <MonsterCard :monster="monster" live
            ><MonsterFacts class="facts" :monster="monster"
          /></MonsterCard>
        </li>
        <li
          v-for="place in MAX_PARTY - trainer.party.length"
          :key="`free ${place}`"
          class="empty-place note"
        >
          <PawPrint aria-hidden="true" />{{ t('stats.emptySlot') }}
        </li>
      </ul>
    </div>
  </GameScreen>
</template>

<style scoped>
.panes {
  --panes: min(15.5rem, 36%) minmax(0, 1fr);

  flex: 0 1 auto;
  width: min(55rem, 100%);
  margin: auto;
}

.who {
  align-items: center;
  justify-content: safe center;
  text-align: center;
}

.photo {
  flex: none;
  width: calc(11.5 * var(--unscaled));
  padding: 0.6rem 0.4rem 0.3rem;
  border: var(--gap-small) solid white;
  background: linear-gradient(var(--sky) 68%, var(--leaf) 0);
  box-shadow: 0 0 0 var(--line) var(--outline);
  rotate: -3deg;
}

h2 {
  font-size: var(--text-heading);
}

.bag {
  flex-direction: column;
  gap: 0.2rem;
  padding-block: var(--gap-small);
  border-radius: var(--radius);
}

.party {
  --figure: calc(8 * var(--unscaled));
  --name-size: 1.1rem;

  display: grid;
  grid-auto-rows: minmax(13.6rem, auto);
  grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
  gap: var(--gap);
}

.facts.facts {
  flex-direction: column;
  gap: 0.1rem;
}

.empty-place {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: var(--gap-small);
}

.empty-place svg {
  font-size: 2.4rem;
  stroke-width: 1.6;
}

@container style(--large-text: true) {
  .party {
    --name-size: 1rem;
    grid-auto-rows: max-content;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
  }

  .who {
    gap: var(--gap-small);
  }

  .bag {
    flex: none;
    flex-direction: row;
    padding-block: 0;
  }
}
</style>
