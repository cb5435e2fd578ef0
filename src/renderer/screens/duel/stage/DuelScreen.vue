<template>
  <main><h1>stage</h1></main>
</template>
