export const home = {
  defaultDescription: 'Elige un tema y descubre cuánto sabes.',
  games: 'Juegos',
  quizzes: 'Cuestionarios',
  findQuiz: 'Buscar un cuestionario',
  quizzesFound: {
    one: '{count} cuestionario encontrado',
    other: '{count} cuestionarios encontrados',
  },
  resume: 'Seguir',
  complete: 'Todo aprendido',
  totalLearned: { one: 'Has aprendido {count} pregunta', other: 'Has aprendido {count} preguntas' },
  privacy: 'Tu progreso se queda en este dispositivo. Sin cuenta y sin rastreo.',
  myPages: 'Mis páginas',
  whoPlays: 'Perfiles',
  review: 'Repaso',
  progress: 'Progreso',
  reminder:
    '¡Has aprendido mucho! El navegador puede olvidarlo si pasas una semana sin entrar. Añade este sitio a tu pantalla de inicio o guarda una copia.',
  backUp: 'Guardar una copia',
  later: 'Más tarde',
};
