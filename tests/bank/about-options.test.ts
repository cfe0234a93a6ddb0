import { expect, test } from 'vitest';
import { only } from './reading.ts';

function placeOf(option: string, others = ['oak', 'elm', 'fir']) {
  const lines = others.map((other) => `- [ ] ${other}\n`).join('');
  const { arrangement, options } = only(`## Which?\n${lines}- [x] ${option}`).challenge;
  if (arrangement !== 'shuffled') return 'in order';
  return options.at(-1).last ? 'last' : 'anywhere';
}

const each = (list: string) => list.split(/\s*[;\n]\s*/);

test.each(
  each(`All three; Alle bovenstaande; Geen van bovenstaande; Alla ovanstående; Inget av ovanstående
  Alle de ovennevnte; Kaikki edellä mainitut; Ei mikään näistä; Alle Antworten sind richtig
  Toutes les réponses; Todas son correctas; Nenhuma das anteriores; Toate cele de mai sus
  Wszystkie powyższe; Żadna z powyższych; Všechny výše uvedené; A fentiek mindegyike
  Все ответы верны; Όλα τα παραπάνω; Yukarıdakilerin hepsi; Hiçbiri; Tất cả các đáp án trên
  Không có đáp án nào đúng; Semua jawaban di atas; Tidak ada yang benar; Lahat ng nabanggit
  كل ما سبق; جميع الإجابات صحيحة; لا شيء مما سبق; همه موارد; هیچ‌کدام; כל התשובות נכונות
  উপরের সবগুলো; 以上皆非; 都正确; 上記のすべて; どれでもない; 위의 모든 것; 모두 정답; ถูกทุกข้อ`),
)('"%s" stays last', (option) => expect(placeOf(option)).toBe('last'));

test.each(
  each(
    '两者都是; 両方; 둘 다; Båda; Beide; Ambos; Les deux; Оба; Obie; Her ikisi; Keduanya; Cả hai; كلاهما',
  ),
)('"%s" stays below the two that it means', (option) =>
  expect(placeOf(option, ['oak', 'elm'])).toBe('last'),
);

test.each(
  each(`The first two; The last two; Only the first; The first and the third; The two above
  De to første; De eerste twee; Die ersten beiden; Les deux premières; Las dos primeras
  Pierwsze dwie; Первые два; İlk ikisi; 前两项; 最初の2つ; Beide bovenstaande
  А и Б; а, б; Только Б; А і В; Α και Β; أ و ب; أ وب; א ו-ב; क और ख; ก และ ข; アとイ; 甲和乙; ㄱ, ㄴ
  a en b; a ve b; 1 och 2; 1 и 2 верны; ①和②; ＡとＢ; A và B đều đúng`),
)('"%s" keeps the order', (option) => expect(placeOf(option)).toBe('in order'));

test.each(
  each(`The first; First aid; The last two kings; Second; Two; Alle Vögel; Alla barn; alt; 1 to 2
  Semua benda di atas meja; Wszystkie ptaki; Все птицы; Витамин А; и; α, β; α + β; كل الطيور
  两个; 前面; 都市; 全国; 第一; すべての鳥; 모든 새; 가나; de 1 a 3; Tres; The answer; One of two; 二`),
)('"%s" is an ordinary option', (option) => expect(placeOf(option)).toBe('anywhere'));

test('a lone "nada" among other words is one of them', () => {
  const { options } = only('## Nothing?\n- [x] nada\n- [ ] algo\n- [ ] mucho').challenge;
  expect(options.map(({ last }) => last)).toEqual([undefined, undefined, undefined]);
});
