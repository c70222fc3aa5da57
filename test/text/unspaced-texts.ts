/** Model-written sentences in Chinese, Japanese and Thai. */
const SENTENCES = [
  '黛玉听了这话，便低下头去，半日不曾言语。',
  '今天下午我们在图书馆门口见面，然后一起去吃饭。',
  '他说这件事情没有那么简单，还要再想一想。',
  '老太太笑道，你们且别忙，等我慢慢的告诉你们。',
  '雨が降っていたので、駅前の喫茶店でコーヒーを飲みました。',
  'きのうは友だちといっしょに古い映画を見に行った。',
  'コンピューターゲームばかりしていないで、早く寝なさい。',
  'วันนี้ฝนตกหนักมากเราจึงไม่ได้ออกไปตลาด',
  'เขาบอกว่าพรุ่งนี้จะกลับบ้านไปเยี่ยมคุณยายที่เชียงใหม่',
  'นักเรียนกำลังอ่านหนังสือประวัติศาสตร์ในห้องสมุด',
];

export const UNSPACED_TEXT = SENTENCES.join('\n');

/** Two authors of four works, who favour different sentences. */
export const UNSPACED_CORPUS = Array.from({ length: 8 }, (_, work) => ({
  name: `work ${work}`,
  work: `work ${work}`,
  author: `author ${work % 2}`,
  text: Array.from({ length: 12 }, (__, i) => {
    const letters = [...SENTENCES[(4 * (work % 2) + ((i * (work + 2) + (i >> 1)) % 6)) % SENTENCES.length]];
    return letters.slice(0, 6 + ((3 * i + 5 * work) % 13)).join('');
  }).join('。'),
}));
