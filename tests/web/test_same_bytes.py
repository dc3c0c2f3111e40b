"""The browser's PDF against that of `punchboard build`, on the same version of Python."""

import base64
import io
import random
import subprocess
import zipfile

import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageFilter, ImageStat
from pypdf import PdfReader

from punchboard.spec.load import load_game
from punchboard.spec.locate import bundled_games
from support.paths import REPO
from web.visits import DECK, NATIVE, native_pdf, write_files


def _open_kit(tab, kit):
    title = load_game(bundled_games()[kit]).title
    tab.page.locator(".kit-tiles").get_by_text(title, exact=True).click()
    tab.page.get_by_role("heading", name=title, level=1).wait_for()
    tab.in_game()


def _same(tab, tmp_path, files, game):
    write_files(tmp_path, files)
    pdf = tab.start(files).pdf()
    assert pdf == native_pdf(tmp_path, game)
    return pdf


@pytest.mark.parametrize("kit", bundled_games())
def test_a_kit(tab, tmp_path, kit):
    _open_kit(tab, kit)
    assert tab.pdf() == native_pdf(tmp_path, kit)
    assert tab.download("Download the rulebook")[1] == next(tmp_path.rglob("*-rules.pdf")).read_bytes()


def _saved(pixels, kind, **options):
    pixels.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def _pictures():
    noise = Image.frombytes("RGB", (60, 45), random.Random(1).randbytes(60 * 45 * 3))
    photo = noise.resize((1800, 1350), Image.Resampling.BICUBIC).filter(ImageFilter.DETAIL)
    small = photo.resize((700, 525))
    drawing = Image.new("RGBA", (1900, 1400))
    ImageDraw.Draw(drawing).ellipse((100, 100, 1800, 1300), "teal", "black", 30)
    turned = Image.Exif()
    turned[0x0112] = 6
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return {
        "photo.jpg": _saved(photo, "JPEG"),
        "small.jpg": _saved(small, "JPEG", progressive=True),
        "turned.jpg": _saved(small, "JPEG", exif=turned),
        "inks.jpg": _saved(small.convert("CMYK"), "JPEG"),
        # Under another name, so that it is applied.
        "profile.png": _saved(
            small, "PNG", icc_profile=profile.replace("sRGB".encode("utf-16-be"), b"\0w\0i\0d\0e")
        ),
        "clear.png": _saved(drawing, "PNG"),
        "palette.png": _saved(small.quantize(16), "PNG"),
        "lossy.webp": _saved(small, "WEBP"),
        "scan.tif": _saved(small, "TIFF", compression="tiff_lzw"),
        "shapes.svg": b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30">
            <rect width="40" height="30" fill="gold"/><circle cx="20" cy="15" r="9" fill="navy"/></svg>""",
    }


def _table(pictures):
    return "name,art\n" + "".join(f"Card {number},{name}\n" for number, name in enumerate(pictures))


def test_a_table_with_pictures_of_each_kind(tab, tmp_path):
    pictures = _pictures()
    pdf = _same(tab, tmp_path, {"art.csv": _table(pictures).encode(), **pictures}, "art.csv")
    assert pdf.count(b"/Subtype/Image") >= len(pictures) - 1


@pytest.mark.parametrize(
    ("rows", "font"),
    [
        ('אביר,"קח 2 קלפים (או Gold 3) 🐉 ותקוף!"\nفارس,"اسحب ٣ بطاقات، ثم Draw 1 🔥 الآن."', "FiraGO"),
        ("騎士,カードを２枚引く。その後、**１枚**捨てる。\n竜,山札の上から3枚を見る。", "NotoSansCJK"),
    ],
    ids=["right-to-left", "japanese"],
)
def test_a_table_in_another_script(tab, tmp_path, rows, font):
    pdf = _same(tab, tmp_path, {"words.csv": f"name,text\n{rows}\n".encode()}, "words.csv")
    reader = PdfReader(io.BytesIO(pdf))
    objects = (reader.get_object(number) for number in reader.xref[0])
    assert font in " ".join(str(found.get("/BaseFont")) for found in objects if isinstance(found, dict))


def test_mixed_directions_are_ordered_as_on_the_desktop(tab, tmp_path):
    chance = random.Random(2)
    words = [
        "אב",
        "גדה",
        "سلام",
        "ab",
        "Cd",
        "12",
        "٣٤",
        "3.5%",
        "(",
        ")",
        "[x]",
        "-",
        "!",
        "🐉",
        "🔥",
        "$5",
        "+2",
        "\u200f",
    ]
    lines = (
        "".join(chance.choice(words) + chance.choice(["", " ", " "]) for _ in range(9)) for _ in range(120)
    )
    rows = "".join(f"{number},{line}\n" for number, line in enumerate(lines))
    _same(tab, tmp_path, {"mixed.csv": f"name,text\n{rows}".encode()}, "mixed.csv")


def test_the_example_of_the_first_screen(tab, tmp_path):
    tab.button("Try this table").click()
    assert tab.in_game().pdf() == native_pdf(tmp_path, REPO / "docs/gallery/dragon-fair.csv")


def _largest_picture(pdf):
    return max(
        (found.image for found in PdfReader(io.BytesIO(pdf)).pages[0].images), key=lambda image: image.width
    )


def test_svg_art_that_must_become_pixels_looks_the_same(tab, tmp_path):
    """The browser's resvg is an older one, so these are not the same bytes."""
    inner = base64.b64encode(_saved(Image.new("RGB", (8, 8), "red"), "WEBP", lossless=True)).decode()
    art = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30">
        <filter id="f"><feGaussianBlur stdDeviation="1"/></filter><rect width="40" height="30" fill="white"/>
        <circle cx="10" cy="9" r="6" filter="url(#f)"/><text x="2" y="27" font-size="11">Harbour</text>
        <image x="24" y="2" width="14" height="14" href="data:image/webp;base64,{inner}"/></svg>"""
    files = {"blur.csv": _table(["blur.svg"]).encode(), "blur.svg": art.encode()}
    write_files(tmp_path, files)
    ours, native = (
        _largest_picture(tab.start(files).pdf()),
        _largest_picture(native_pdf(tmp_path, "blur.csv")),
    )
    assert max(ImageStat.Stat(ImageChops.difference(ours.convert("RGB"), native.convert("RGB"))).mean) < 2


def test_png_files_have_the_same_pixels(tab, tmp_path):
    write_files(tmp_path, {"deck.csv": DECK})
    subprocess.run([NATIVE / "punchboard", "build", "deck.csv", "--format", "png"], cwd=tmp_path, check=True)
    tab.start({"deck.csv": DECK}).click("Print")
    with zipfile.ZipFile(io.BytesIO(tab.download("Download in this format")[1])) as files:
        names = [name for name in files.namelist() if name.endswith(".png")]
        assert len(names) == 2
        for name in names:
            ours, native = Image.open(files.open(name)), Image.open(tmp_path / "output/deck" / name)
            assert max(ImageStat.Stat(ImageChops.difference(ours, native)).mean) < 0.1


def test_a_kit_on_other_paper_sides_and_ink(tab, tmp_path):
    _open_kit(tab, "ddos")
    tab.field("Paper").select_option("letter")
    tab.field("Sides").select_option("fold")
    tab.click("Grey")
    assert tab.pdf() == native_pdf(tmp_path, "ddos", "--paper", "letter", "--sides", "fold", "--ink", "grey")
