export const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(undefined, {
    day: 'numeric',
    month: 'long',
    year: new Date(time).getFullYear() === new Date().getFullYear() ? undefined : 'numeric',
  })
