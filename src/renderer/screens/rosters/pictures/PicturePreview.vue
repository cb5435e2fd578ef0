<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import type { Form } from '@renderer/art/creatures/portrait'
import { portraitArt, type Likeness } from '@renderer/art/gallery'
import { pictureSvg } from '@renderer/art/pictures/picture-svg'
import { typeColour } from '@renderer/art/type-colours'
import { t } from '@shared/translator'
import { computed } from 'vue'

const { monster, webp } = defineProps<{
  monster: Likeness
  /** A picture that has not been kept yet. Without one, the monster as it is. */
  webp?: Uint8Array
}>()

const artIn = (form: Form) =>
  computed((): Art => {
    const bytes = webp
    if (!bytes) return portraitArt(monster, form)
    return { key: crypto.randomUUID(), svg: () => pictureSvg(bytes, { form }) }
  })
const [figure, shadow] = [artIn('normal'), artIn('silhouette')]
</script>

<template>
  <div class="preview" :style="{ '--type': typeColour(monster.type) }">
    <ArtImage :art="figure" :label="t('pictures.editor.result', { name: monster.name })" />
    <ArtImage class="shadow" :art="shadow" />
  </div>
</template>

<style scoped>
.preview {
  display: grid;
  grid-template-columns: 4fr 1fr;
  align-items: end;
  padding: 2%;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background:
    linear-gradient(transparent 84%, var(--type) 84%) padding-box,
    color-mix(in srgb, var(--type) 42%, var(--cream));
}

.shadow {
  margin-bottom: 16%;
}
</style>
