// The names that people, and Kahoot, Blooket, Quizizz and Gimkit, give their columns.

/** "Answer 1 - max 75 characters" and "correctAnswer(s)" become "answer 1" and "correct answer". */
export function plainName(cell: string): string {
  const [name = ''] = cell
    .slice(0, 200)
    .normalize('NFKD')
    .split(/\n|\(| [-–] /);
  return name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ø', 'o')
    .replaceAll('æ', 'ae')
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim();
}

/** A pattern for words as they are written in their own languages, with commas between them. */
function anyOf(...lists: string[]): string {
  return lists.join().split(',').map(plainName).join('|');
}

const QUESTION = anyOf(
  'spørgsmål, spørsmål, fråga, Frage, pregunta, pergunta, questão, domanda, vraag, enunciado',
  'kysymys, pytanie, otázka, kérdés, întrebare, soru, pertanyaan, soal, câu hỏi, ερώτηση',
  'вопрос, питання, запитання, سؤال, السؤال, שאלה, प्रश्न, คำถาม',
  '题目, 題目, 问题, 問題, 题干, 題幹, 問題文, 質問, 문제, 질문',
);
const REPLY = anyOf(
  'svar, Antwort, respuesta, réponse, resposta, risposta, antwoord, vastaus, odpowiedź, odpověď',
  'válasz, răspuns, cevap, jawaban, đáp án, απάντηση, ответ, відповідь',
  'إجابة, الإجابة, الجواب, תשובה, उत्तर, คำตอบ, 答案, 答え, 解答, 回答, 답',
);
const OPTION = anyOf(
  'svarmulighed, mulighed, svarsalternativ, opción, choix, opção, opzione, optie, vaihtoehto',
  'opcja, možnost, seçenek, pilihan, lựa chọn, επιλογή, вариант, вариант ответа, варіант',
  'خيار, الخيار, אפשרות, विकल्प, ตัวเลือก, 选项, 選項, 選択肢, 보기, 선택지',
);
const ANSWER = `answers?|ans|options?|opt|choices?|alternativ[ae]?s?|responses?|${REPLY}|${OPTION}`;
const RIGHT = `correct[aeo]?|right|true|ri[gk]tigt?e?|korrekte?|richtige?|bonne|corret+a|${anyOf(
  'rätt, certa, giusta, esatta, juist, juiste, goed, goede, oikea, poprawna, prawidłowa, správná',
  'helyes, corect, doğru, benar, đúng, σωστή, правильный, верный, правильна',
  'صحيحة, الصحيحة, الصحيح, נכונה, सही, ที่ถูกต้อง, 正确, 正確, 标准, 参考, 正解, 正答, 정답',
)}`;
const WRONG = `wrong|incorrect[aeo]?|false|bad|other|forkerte?|falsche?|mauvaise|incorreta|${anyOf(
  'fel, feil, fausse, errada, errata, sbagliata, fout, foute, väärä, błędna, zła, špatná, rossz',
  'greșit, yanlış, salah, sai, λάθος, неправильный, неверный, неправильна',
  'خاطئة, الخاطئة, שגויה, गलत, ที่ผิด, 错误, 錯誤, 不正解, 誤答, 오답',
)}`;
const KEY = anyOf('facit, Lösung, gabarito, kunci jawaban');
const EXPLANATION = anyOf(
  'forklaring, förklaring, Erklärung, explicación, explication, explicação, spiegazione, uitleg',
  'selitys, wyjaśnienie, vysvětlení, magyarázat, explicație, açıklama, penjelasan, giải thích',
  'εξήγηση, объяснение, пояснение, пояснення, شرح, الشرح, הסבר, व्याख्या, คำอธิบาย',
  '解析, 答案解析, 解释, 解釋, 解説, 해설',
);
const HINT = anyOf('Tipp, pista, dica, подсказка, 提示, ヒント, 힌트');
const CATEGORY = anyOf(
  'kategori, emne, Kategorie, Thema, categoría, tema, catégorie, kategoria, тема, категория',
  '分类, 分類, 类别, 章节, カテゴリ, 분류',
);
const DIFFICULTY = anyOf(
  'sværhedsgrad, niveau, Schwierigkeit, dificultad, difficulté, сложность, 难度, 難度, 難易度, 난이도',
);
const ROW_NUMBER = anyOf('№, 序号, 题号, 番号, 번호');
const LABEL = String.raw`(?: ?(?:\d{1,2}|one|two|three|four|five|six)|(?: |(?<![a-z]))[a-z]| [абвгде])`;

/** Patterns for a column's plain name. The first that fits counts. */
export const COLUMN_NAMES = {
  ignored: String.raw`|(?:question |q |s |sr |sl )?(?:id|no|nr|num|number|#)|${ROW_NUMBER}|index|time\b.*|timer|points?|marks?|score|weight|guid|notetype`,
  kind: '(?:question )?(?:type|kind)',
  question: `(?:the )?(?:questions?|prompt|stem|q|${QUESTION})(?: ?(?:text|title|stem|prompt|statement|content))?`,
  term: 'terms?|front|words?|begreb|ord|begriff|vorderseite|terme|mot|termino|palabra',
  definition: 'definitions?|back|meaning|translation|betydning|oversaettelse|ruckseite|definicion',
  wrong: `(?:(?:${WRONG})(?: ?(?:${ANSWER}))?|(?:${ANSWER}) ?(?:${WRONG})|distract[oe]rs?|decoy)${LABEL}?`,
  key: `(?:(?:${RIGHT}) ?(?:${ANSWER})?|(?:${ANSWER}) ?(?:${RIGHT})|answers?|ans|${REPLY}|key|solution|${KEY})(?: ?(?:key|index|idx|numbers?|no|letters?|text|#))?`,
  list: 'options|choices|alternatives',
  option: `(?:answer )?(?:${ANSWER})(?:${LABEL}|[a-h])?(?: text)?|[a-h] ?(?:${OPTION})|[a-hабвгде]|[1-8]|a[1-8]`,
  match: `match${LABEL}`,
  feedback: `feedback${LABEL}|(?:${ANSWER})${LABEL} feedback`,
  // "Notes" are the teacher's own, so they are not among these.
  explanation: `(?:answer |general )?(?:explanation|feedback|rationale|${EXPLANATION})`,
  hint: `(?:hints?|tip|${HINT})${LABEL}?`,
  category: `category|topic|subject|deck|bank|chapter|${CATEGORY}`,
  difficulty: `difficulty(?: level)?|level|${DIFFICULTY}`,
  image: '(?:question )?(?:image|picture|media|audio|billede|bild)(?: (?:link|url|file))?',
  tolerance: 'tolerance|margin',
  shuffle: 'shuffle',
  matchCase: 'match case|case sensitive',
  anyOrder: 'any order',
};
