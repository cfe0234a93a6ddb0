export const offline = {
  offlineSaving: 'Guardando para jugar sin conexión…',
  offlineReady: '✓ Ya puedes jugar sin conexión',
  offlinePartly: 'Elige qué guardar para jugar sin conexión',
  offlineNot:
    'No se ha guardado para jugar sin conexión. Puede que la conexión sea mala o que el servidor cambie los archivos del sitio.',
};
