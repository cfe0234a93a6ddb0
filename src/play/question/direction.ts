export function directionOf(lang: string): 'ltr' | 'rtl' {
  return /^(ar|ckb|dv|fa|he|ps|sd|ug|ur|yi)(-|$)(?!Latn)|-(Arab|Hebr)/.test(lang) ? 'rtl' : 'ltr';
}
