//! Other ways to say the known words, which count only in maps that were not made for this game.

/// Each known phrase, and what else stands for it. Accents are left out.
#[rustfmt::skip]
pub const ALIASES: &[(&str, &str)] = &[
    ("collision", "col, coll, colisao, colisoes, colisor, collisione, collisioni, kollisionen, kolizja, kolizje, \
                   коллизия, коллизии, 碰撞, 충돌"),
    ("ground", "surface, soil, walkable, terreno, tierra, terra, piso, suolo, grond, ziemia, podloga, zemin, \
                земля, пол, 地面, 地形, 바닥"),
    ("wall", "parede, muro, muri, wande, muur, sciana, sciany, duvar, стена, стены, 墙, 벽"),
    ("platform", "platforma, platformy, piattaforma, piattaforme, платформа, платформы, 平台, 플랫폼"),
    ("block", "bloc, bloco, blocco, blok, ladrillo, tijolo, brique, блок, блоки"),
    ("slope", "lslope, rslope, pendiente, rampa, pente, escalier"),
    ("background", "backg, bkg, bckg, farground, fundo, sfondo, hintergrund, achtergrond, tlo, arka plan, \
                    arriere plan, фон, 背景, 배경"),
    ("sky", "ciel, cielo, ceu, himmel, niebo, небо, 天空"),
    ("decoration", "decorator, foliage, decoracao, decoracoes, decorazioni, deko, dekoracje, декор, декорации, 装饰"),
    ("no collision", "non collide, non colliding, non collision, not collidable, uncollidable, intangible, fake"),
    ("enemy wall", "enemy solid, enemy stop, enemy stopper, enemy reverse, enemy turn, enemy barrier, enemy edge, \
                    enemy border, monster wall, mob wall, constraint, patrol limit"),
    ("lighting", "light collision, light collider, light blocker"),
    ("coin", "munze, munzen, moneta, monete, monety, gema, diamante, монета, монеты, 金币, 코인"),
    ("ring", "anillo, anneau"),
    ("heart", "extra life, health, medkit, corazon, coracao, coeur"),
    ("death", "game over, dead line, fall zone, out of bounds, muerte, morte, смерть"),
    ("spike", "spiky, espina, kolce, шипы"),
    ("trap", "piege, trampa, armadilha, peligro, perigo, ловушка, 陷阱"),
    ("pit", "abyss, void, dead, shock"),
    ("enemy", "baddie, bad guy, gegner, feind, nemico, nemici, wrog, dusman, враг, враги, 敌人"),
    ("player", "giocatore, gracz, speler, oyuncu, игрок, 玩家, 플레이어"),
    ("exit", "lvl end, next lvl, ausgang, uscita, wyjscie, выход, финиш, 出口, 终点"),
    ("flag", "bandera, bandeira, drapeau, flagge, флаг"),
    ("ladder", "drabina, лестница, лестницы, 梯子"),
];

/// Each plain letter, and its forms with accents.
#[rustfmt::skip]
const ACCENTED: [(char, &str); 10] = [
    ('a', "àáâãäåą"), ('c', "çćč"), ('e', "èéêëę"), ('i', "ìíîïı"), ('l', "ł"),
    ('n', "ñń"), ('o', "òóôõöø"), ('s', "śşš"), ('u', "ùúûü"), ('z', "źżž"),
];

/// `word` is in lower case.
pub fn without_accents(word: String) -> String {
    if word.is_ascii() {
        return word;
    }
    let plain = |letter| ACCENTED.iter().find(|it| it.1.contains(letter)).map_or(letter, |it| it.0);
    word.chars().map(plain).collect()
}
