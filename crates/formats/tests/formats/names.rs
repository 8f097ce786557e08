use ferz_chess::Color;
use ferz_formats::names::PlayerName;

#[test]
fn a_player_is_found_whatever_the_accents_case_punctuation_and_order() {
    for (wanted, name) in [
        ("Muller", "Müller, Éva"),
        ("Mueller", "Müller, Éva"),
        ("MÜLLER", "Mueller, Eva"),
        ("éva müller", "Mu\u{308}ller, E\u{301}va"),
        ("Ada Lee", "Lee, Ada"),
        ("Lee", "Lee, Ada"),
        ("Anand,V", "Anand, V"),
        ("Anand, V.", "Anand,Viswanathan"),
        ("Viswanathan Anand", "Anand,V"),
        ("OKelly", "O’Kelly de Galway, Alberic"),
        ("o kelly", "O'Kelly de Galway, Alberic"),
        ("vachier lagrave", "Vachier-Lagrave, Maxime"),
        ("Hou Yi Fan", "Hou, Yifan"),
        ("иванов", "Иванов, Иван"),
        ("丁立人", "丁立人"),
    ] {
        let player = PlayerName::new(wanted).among([name]);
        assert!(player.is_exact() && player.matches(name), "{wanted} in {name}");
    }
    for (wanted, name) in [
        ("Ada Lee", "Lee, Tom"),
        ("Ada Lee", "Lee"),
        ("Ada Lee", "A. L."),
        ("Anand,V", "Anand, Ravi"),
        ("Ann Ann", "Ann"),
        ("?", "Lee, Ada"),
    ] {
        assert!(!PlayerName::new(wanted).matches(name), "{wanted} in {name}");
    }
}

#[test]
fn part_of_a_word_counts_only_if_nobody_has_it_whole() {
    let found = |wanted, names: &[&'static str]| {
        let player = PlayerName::new(wanted).among(names);
        names.iter().copied().filter(|name| player.matches(name)).collect::<Vec<_>>()
    };
    assert_eq!(found("ann", &["Anna", "Hermann", "Bob"]), ["Anna", "Hermann"]);
    assert_eq!(found("ann", &["Anna", "Hermann", "Lee, Ann", "Ann"]), ["Lee, Ann", "Ann"]);
    assert_eq!(found("Judit Polgar", &["Polgar,Ju", "Polgar,So"]), ["Polgar,Ju"]);
}

#[test]
fn the_closer_name_is_the_players_side() {
    let player = PlayerName::new("Ann");
    assert_eq!(player.side("Anna", "Lee, Ann"), Some(Color::Black));
    assert_eq!(player.side("Lee, Ann", "ann"), Some(Color::Black));
    assert_eq!(player.side("Ann", "Ann"), Some(Color::White));
    assert_eq!(player.side("Bob", "Tom"), None);
}

#[test]
fn near_misses_are_offered_the_closest_first() {
    let player =
        PlayerName::new("Magnus Carlson").among(["Brown, Tom", "Carlsen, Henrik", "Carlsen, Magnus"]);
    assert_eq!(player.near_misses().collect::<Vec<_>>(), ["Carlsen, Magnus", "Carlsen, Henrik"]);
    assert_eq!(
        PlayerName::new("nobody").among(["Lee, Ada"]).not_found(),
        r#"no game has the player "nobody""#
    );
}

#[cfg(feature = "openings")]
#[test]
fn an_opening_is_found_by_code_or_by_any_spelling() {
    use ferz_formats::names::OpeningName;

    let najdorf = ("B94", "Sicilian Defense: Najdorf Variation");
    let petrov = ("C42", "Petrov's Defense");
    for (wanted, (eco, name), is_match) in [
        ("grunfeld", ("D80", "Grünfeld Defense"), true),
        ("Gruenfeld defence", ("D80", "Grünfeld Defense"), true),
        ("grünfeld", ("D80", "Gruenfeld"), true),
        ("petroff", petrov, true),
        ("Petroff’s Defence", ("", "Russian Game"), true),
        ("spanish", ("C60", "Ruy Lopez"), true),
        ("kings indian", ("E60", "King's Indian Defense"), true),
        ("carokann", ("B10", "Caro-Kann Defense"), true),
        ("london e3", ("A48", "London System, with e3"), true),
        ("slav", ("B75", "Sicilian Defense: Dragon Variation, Yugoslav Attack"), false),
        ("najdorf, sicil", najdorf, true),
        ("b9", najdorf, true),
        ("B", najdorf, true),
        ("B90", najdorf, false),
        ("B90-B99", najdorf, true),
        ("B90 – 99", najdorf, true),
        ("B90-3", najdorf, false),
        ("A00..C10", najdorf, true),
        ("B90-B99", petrov, false),
        ("B90-B99", ("", ""), false),
        ("B94, C42", petrov, true),
        ("B94 dragon", najdorf, false),
    ] {
        assert_eq!(OpeningName::new(wanted).matches(eco, name), is_match, "{wanted} for {eco} {name}");
    }
    assert_eq!(OpeningName::new("sicillian").near_misses()[0], "Sicilian Defense");
    assert!(OpeningName::new("najdorf").near_misses().is_empty());
}
